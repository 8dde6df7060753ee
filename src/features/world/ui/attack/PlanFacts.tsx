import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { headcount } from '@/core/troops';
import { type Fact, Facts, Note, Stack, useFormat } from '@/ui';
import { TroopAmounts } from '@/ui/realm';
import type { MarchPlan } from '../../rules/queries/plan';
import { useWording } from '../useWording';

export function PlanFacts({ plan }: { readonly plan: MarchPlan }): ReactNode {
  const { t } = useTranslation('world');
  const format = useFormat();
  const { span } = useWording();
  const { target, allies, travelTime, forecast, gathering } = plan;
  const bonus = (percent: number): string => `+${format.percent(percent / 100)}`;

  const battle = forecast && [
    {
      label: t('attack.powers'),
      value: `${format.number(forecast.attacker.power)} : ${format.number(forecast.defender.power)}`,
    },
    { label: t('attack.losses'), value: span(forecast.attacker.losses) },
    {
      label: t('attack.walls'),
      value: forecast.wallPercent > 0 ? bonus(forecast.wallPercent) : t('attack.noWalls'),
      next:
        forecast.wallPercentLeft < forecast.wallPercent
          ? bonus(forecast.wallPercentLeft)
          : undefined,
    },
  ];

  const rows: (Fact | false | undefined)[] = [
    ...(battle ?? []),
    headcount(allies) > 0 && { label: t('attack.allies'), value: <TroopAmounts troops={allies} /> },
    { label: t('attack.travel'), value: format.duration(travelTime) },
    gathering &&
      gathering.amount > 0 && {
        label: t('attack.gathering'),
        value: t('attack.gatheringValue', {
          amount: gathering.amount,
          time: format.roughDuration(gathering.time),
        }),
      },
  ];

  return (
    <Stack gap={1}>
      <Facts rows={rows.filter((row) => typeof row === 'object')} />
      {target.kind === 'town' && <Note>{t('attack.provokes')}</Note>}
      {gathering && <Note>{t('attack.gatheringNote')}</Note>}
      {forecast && (
        <Note>
          {t('attack.luck', {
            ours: span(forecast.attacker.powerSpan),
            theirs: span(forecast.defender.powerSpan),
          })}
        </Note>
      )}
    </Stack>
  );
}
