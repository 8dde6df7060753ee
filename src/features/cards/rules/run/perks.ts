import { sum } from '@/core/collections';
import { REST_PERCENT } from '../../content/balance';
import { isRelicId, type Perk, type Relic, RELICS } from '../../content/relics';
import type { Run } from './state';

export const relicsOf = (run: Run): Relic[] => run.relics.filter(isRelicId).map((id) => RELICS[id]);

export const perkOf = (run: Run, perk: Perk): number =>
  sum(relicsOf(run).map((relic) => ('perk' in relic && relic.perk === perk ? relic.amount : 0)));

/** What a campfire would heal now. */
export function restHealing(run: Run): number {
  const percent = REST_PERCENT + perkOf(run, 'restPercent');
  return Math.min(run.maxHp - run.hp, Math.floor((run.maxHp * percent) / 100));
}
