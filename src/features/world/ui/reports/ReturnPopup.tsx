import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { headcount } from '@/core/troops';
import { Button, Picture, Popup, sounds, Title } from '@/ui';
import { realmSounds, useResourceFlight } from '@/ui/realm';
import { useSound } from '@/ui/services';
import { vignettes } from '../../art/vignettes';
import type { Report } from '../../rules/state';
import { useWorld } from '../context';
import { useWording } from '../useWording';
import { Outcome } from './Outcome';
import { ReportPopup } from './ReportPopup';
import styles from './Reports.module.css';
import { placeOf } from './sides';

const SCENES = {
  won: { picture: vignettes.victory, sound: realmSounds.victory },
  gathered: { picture: vignettes.victory, sound: sounds.reward },
  repelled: { picture: vignettes.victory, sound: realmSounds.victory },
  lost: { picture: vignettes.defeat, sound: realmSounds.defeat },
  plundered: { picture: vignettes.raid, sound: realmSounds.defeat },
  empty: { picture: vignettes.empty, sound: realmSounds.drums },
  recalled: { picture: vignettes.recalled, sound: realmSounds.drums },
};

/** From this many more, they can all be put away at once. */
const MANY_WAITING = 2;

function titleOf(report: Report): 'raid.title' | 'returned.title' | 'returned.nobody' {
  if (report.kind === 'raid') return 'raid.title';
  return headcount(report.survivors) > 0 ? 'returned.title' : 'returned.nobody';
}

interface ReturnPopupProps {
  readonly report: Report;
  /** How many more are in line. */
  readonly waiting: number;
}

export function ReturnPopup({ report, waiting }: ReturnPopupProps): ReactNode {
  const { t } = useTranslation('world');
  const world = useWorld();
  const wording = useWording();
  const play = useSound();
  const fly = useResourceFlight();
  const [isReading, setIsReading] = useState(false);
  const { picture, sound } = SCENES[report.outcome];
  useEffect(() => play(sound), [play, sound]);

  function close(): void {
    if (report.kind === 'march') fly(report.loot);
    world.dispatch({ type: 'dismissReport', report: report.id });
  }

  const isLoss = report.outcome === 'lost' || report.outcome === 'plundered';
  const lastWord = isLoss ? 'returned.closeAfterLoss' : 'returned.close';
  const buttons = (
    <>
      {report.battle && <Button onClick={() => setIsReading(true)}>{t('returned.report')}</Button>}
      <Button variant="primary" onClick={close}>
        {t(waiting > 0 ? 'returned.next' : lastWord)}
      </Button>
    </>
  );

  return (
    <Popup title={t(titleOf(report))} onClose={close} footer={buttons}>
      <Picture drawing={picture} size={320} className={styles.vignette} />
      <Title level={3} className={styles.outcome}>
        {wording.outcome(report.outcome, placeOf(report))}
      </Title>
      <Outcome report={report} />
      {waiting >= MANY_WAITING && (
        <Button size="small" onClick={() => world.dispatch({ type: 'dismissAllReports' })}>
          {t('returned.skipAll', { amount: waiting })}
        </Button>
      )}
      {isReading && <ReportPopup report={report} onClose={() => setIsReading(false)} />}
    </Popup>
  );
}
