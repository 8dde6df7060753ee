import { useTranslation } from 'react-i18next';
import { headcount } from '@/core/troops';
import { useGameDate } from '@/ui';
import { useRealmText } from '@/ui/realm';
import type { Target } from '../rules/targets/target';

/** What a target's label says after its name, in words. */
export function useTargetNote(): (target: Target) => string {
  const { t } = useTranslation('world');
  const gameDate = useGameDate();
  const { soldiers } = useRealmText();

  function stateOf({ standing, garrison }: Target): string {
    if (standing.kind === 'ally') return t('map.ally');
    if (standing.kind === 'broken') return t('map.broken', { time: gameDate(standing.until) });
    return headcount(garrison) > 0 ? soldiers(headcount(garrison)) : t('map.unguarded');
  }

  return (target) =>
    [
      stateOf(target),
      target.kind !== 'castle' && t('map.level', { level: target.level }),
      target.kind === 'town' && t('map.computer'),
    ]
      .filter(Boolean)
      .join(', ');
}
