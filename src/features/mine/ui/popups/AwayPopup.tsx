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

/** The jobs that finished while the player was away. */
export function AwayPopup({ duration }: { readonly duration: number }): ReactNode {
  const { t } = useTranslation('mine');
  const format = useFormat();
  const mine = useMine();
  const { dug, found } = useMineState((state) => state.sinceLook);
  const jobs = useMineState(jobsSinceLook);
  const close = (): void => void mine.dispatch({ type: 'look' });

  const ores = entriesOf(dug).flatMap(([kind, count]) =>
    isOneOf(ORE_IDS, kind)
      ? { picture: objectDrawings[kind], count, words: `${t(`objects.${kind}`)}: ${count}` }
      : [],
  );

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
        <Facts
          rows={[
            { label: t('away.time'), value: format.shortDuration(duration) },
            { label: t('away.jobs'), value: format.number(jobs) },
          ]}
        />
        <Tally title={t('away.dug')} entries={ores} />
        <Rewards title={t('away.found')} rewards={rewardsIn(found)} />
      </Stack>
    </Popup>
  );
}
