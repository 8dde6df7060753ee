import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Countdown, Facts, Note, Stack, useFormat } from '@/ui';
import { ResourceAmounts, Subject } from '@/ui/realm';
import { useLive } from '@/ui/services';
import { buildingPicture } from '../../art/buildingPicture';
import type { BuildingFacts } from '../../rules/queries/buildings';
import { useTown } from '../context';
import { shortfallOf } from './shortfall';
import { useEffectFacts } from './useEffectFacts';
import { WorkQueue } from './WorkQueue';

interface UpgradeProps {
  readonly facts: BuildingFacts;
  /** The choice of a blueprint. */
  readonly children: ReactNode;
}

export function Upgrade({ facts, children }: UpgradeProps): ReactNode {
  const { t } = useTranslation(['town', 'realm']);
  const format = useFormat();
  const town = useTown();
  const effectFacts = useEffectFacts();
  const { id, level, effects, work, next } = facts;
  const ordered = work.at(-1);
  const { lacking, wait } = useLive(() => shortfallOf(next?.price ?? {}, town.stocks()));

  const cost = next && [
    {
      label: t('building.price'),
      value: <ResourceAmounts resources={next.price} lacking={lacking} />,
    },
    { label: t('building.time'), value: format.duration(next.time) },
  ];

  return (
    <Stack gap={2}>
      <Subject
        drawing={buildingPicture(id, Math.max(1, level))}
        heading={level > 0 ? t('realm:level', { level }) : t('building.notBuilt')}
      >
        {ordered ? (
          <Note>
            {t('building.readyIn', { level: ordered.level })} <Countdown until={ordered.endsAt} />
          </Note>
        ) : (
          <Note>{t(`buildings.${id}.about`)}</Note>
        )}
      </Subject>
      <Facts
        rows={[
          { label: t('building.level'), value: next ? next.level - 1 : level, next: next?.level },
          ...effectFacts(next?.effectsBefore ?? effects, next?.effects),
          ...(cost ?? []),
        ]}
      />
      {wait !== undefined && (
        <Note>{t('building.enoughIn', { time: format.roughDuration(wait) })}</Note>
      )}
      {next && children}
      <WorkQueue />
    </Stack>
  );
}
