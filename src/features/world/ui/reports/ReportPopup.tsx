import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BattleResult } from '@/core/battles';
import { Button, Note, Plaque, Popup, Stack, Title, useFormat, useGameDate } from '@/ui';
import { Subject, TroopTable } from '@/ui/realm';
import { targetPicture } from '../../art/targetPicture';
import type { Report } from '../../rules/state';
import { useWording } from '../useWording';
import { BattlePlay } from './battle/BattlePlay';
import { Outcome } from './Outcome';
import styles from './Reports.module.css';
import { placeOf, sidesOf } from './sides';

interface BattleProps {
  readonly report: Report;
  readonly battle: BattleResult;
}

/** A line may end between remarks, but not between a name and its figure. */
const unbroken = (remark: string): string => remark.replace(': ', ':\u00a0');

function Battle({ report, battle }: BattleProps): ReactNode {
  const { t } = useTranslation('world');
  const { luck } = useWording();
  const format = useFormat();
  const { ours, theirs } = sidesOf(report, battle);
  const { wallPercent, wallPercentLeft } = battle;
  const remarks = [
    ours.condition === 'hungry' && t('report.hunger', { percent: ours.conditionPercent }),
    ours.commanderPercent > 0 && t('report.commander', { percent: ours.commanderPercent }),
    ours.allies > 0 && t('report.allies', { amount: ours.allies }),
    wallPercent > 0 && t('report.walls', { percent: wallPercent }),
    wallPercentLeft < wallPercent && t('report.wallsLeft', { percent: wallPercentLeft }),
  ].filter((remark) => remark !== false);

  return (
    <Stack gap={2}>
      <Plaque tone="paper" className={styles.powers}>
        <p>
          {t('report.powers', {
            ours: format.number(ours.power),
            theirs: format.number(theirs.power),
            ourLuck: luck(ours.luck),
            theirLuck: luck(theirs.luck),
          })}
        </p>
        {remarks.length > 0 && <p className={styles.remarks}>{remarks.map(unbroken).join('; ')}</p>}
      </Plaque>
      <TroopTable
        caption={t('report.sides')}
        rows={[
          { label: t('report.ours'), troops: ours.troops },
          { label: t('report.ourLosses'), troops: ours.losses },
          { label: t('report.theirs'), troops: theirs.troops },
          { label: t('report.theirLosses'), troops: theirs.losses },
        ]}
      />
    </Stack>
  );
}

interface ReportPopupProps {
  readonly report: Report;
  readonly onClose: () => void;
}

export function ReportPopup({ report, onClose }: ReportPopupProps): ReactNode {
  const { t } = useTranslation('world');
  const dateOf = useGameDate();
  const wording = useWording();
  const { battle, outcome, at } = report;
  const place = placeOf(report);
  const heading = wording.outcome(outcome, place);
  return (
    <Popup
      title={t('report.title')}
      onClose={onClose}
      footerAside
      footer={<Button onClick={onClose}>{t('report.close')}</Button>}
    >
      {battle ? (
        <>
          <BattlePlay report={report} battle={battle}>
            <Title level={3}>{heading}</Title>
            <Note>{dateOf(at)}</Note>
          </BattlePlay>
          <Battle report={report} battle={battle} />
        </>
      ) : (
        <Subject drawing={targetPicture(place)} heading={heading}>
          <Note>{dateOf(at)}</Note>
          <Note>{t('report.noBattle')}</Note>
        </Subject>
      )}
      <Outcome report={report} />
    </Popup>
  );
}
