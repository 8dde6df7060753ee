import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { entriesOf, isOneOf } from '@/core/collections';
import { Button, Facts, Popup, Stack, useFormat } from '@/ui';
import { objectDrawings } from '../../art/objectDrawings';
import { ORE_IDS } from '../../content/objects';
import { jobsSinceLook, rewardsIn } from '../../rules/queries/progress';
import { useMine, useMineState } from '../context';
import { Rewards } from '../rewards/Rewards';
import { Tally } from '../rewards/Tally';

interface AwayProps {
  readonly duration: number;
}

/** How long the player was away, and what was dug meanwhile. */
export function AwayWork({ duration }: AwayProps): ReactNode {
  const { t } = useTranslation('mine');
  const format = useFormat();
  const dug = useMineState((state) => state.sinceLook.dug);
  const jobs = useMineState(jobsSinceLook);
  const ores = entriesOf(dug).flatMap(([kind, count]) =>
    isOneOf(ORE_IDS, kind)
      ? { picture: objectDrawings[kind], count, words: `${t(`objects.${kind}`)}: ${count}` }
      : [],
  );

  return (
    <>
      <Facts
        rows={[
          { label: t('away.time'), value: format.shortDuration(duration) },
          { label: t('away.jobs'), value: format.number(jobs) },
        ]}
      />
      <Tally title={t('away.dug')} entries={ores} />
    </>
  );
}

/** The jobs that finished while the player was away. */
export function AwayPopup({ duration }: AwayProps): ReactNode {
  const { t } = useTranslation('mine');
  const mine = useMine();
  const found = useMineState((state) => state.sinceLook.found);
  const close = (): void => void mine.dispatch({ type: 'look' });

  return (
    <Popup
      title={t('away.title')}
      onClose={close}
      footerAside
      footer={
        <Button variant="primary" onClick={close}>
          {t('away.close')}
        </Button>
      }
    >
      <Stack>
        <AwayWork duration={duration} />
        <Rewards title={t('away.found')} rewards={rewardsIn(found)} />
      </Stack>
    </Popup>
  );
}
