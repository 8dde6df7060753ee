import { sum } from '@/core/collections';
import { MERCHANT, REST_PERCENT, SPOILS } from '../../content/balance';
import { ENCHANTMENTS, isEnchantmentId } from '../../content/enchantments';
import { isRelicId, type Perk, type Relic, RELICS } from '../../content/relics';
import { type CardCopy, rulesOf } from '../copies';
import type { Ending, Run } from './state';

export const relicsOf = (run: Run): Relic[] => run.relics.filter(isRelicId).map((id) => RELICS[id]);

export const perkOf = (run: Run, perk: Perk): number =>
  sum(relicsOf(run).map((relic) => ('perk' in relic && relic.perk === perk ? relic.amount : 0)));

const discounted = (run: Run, price: number): number =>
  Math.ceil((price * (100 - perkOf(run, 'discountPercent'))) / 100);

export const cardPrice = (run: Run, card: CardCopy): number =>
  discounted(run, MERCHANT.cardPrices[rulesOf(card).rarity]);

export const relicPrice = (run: Run): number => discounted(run, MERCHANT.relicPrice);

export const removalPrice = (run: Run): number =>
  discounted(run, MERCHANT.removalPrice + run.removals * MERCHANT.removalPriceRise);

export const enchantmentPrice = (run: Run, id: string): number =>
  isEnchantmentId(id) ? discounted(run, ENCHANTMENTS[id].price) : 0;

/** What a campfire would heal now. */
export function restHealing(run: Run): number {
  const percent = REST_PERCENT + perkOf(run, 'restPercent');
  return Math.min(run.maxHp - run.hp, Math.floor((run.maxHp * percent) / 100));
}

/** Town gold for the run so far, if it ended in this way. */
export function spoilsOf({ tally, setup }: Pick<Run, 'tally' | 'setup'>, ending: Ending): number {
  const earned =
    tally.fights * SPOILS.fight + tally.elites * SPOILS.elite + tally.bosses * SPOILS.boss;
  const bonus = 1 + setup.difficulty * SPOILS.bonusPerDifficulty;
  const afterDefeats = setup.mode === 'tale' ? SPOILS.keptPerDefeat ** tally.defeats : 1;
  const carried = ending === 'won' || ending === 'home' ? 1 : SPOILS.keptIfLost;
  return Math.round(earned * bonus * afterDefeats * carried);
}
