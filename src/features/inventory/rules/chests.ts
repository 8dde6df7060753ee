import { range, sum } from '@/core/collections';
import type { Bundle, ItemId } from '@/core/items';
import type { Random } from '@/core/random';
import { CHEST_IDS, type ChestId, chests, type Prize } from '../content/chests';
import { shortfall } from './counts';
import type { InventoryState } from './state';

interface Odds extends Prize {
  /** For each draw, from 0 to 1. */
  readonly chance: number;
}

export function oddsOf(chest: ChestId): Odds[] {
  const { prizes } = chests[chest];
  const total = sum(prizes.map(({ weight }) => weight));
  return prizes.map((prize) => ({ ...prize, chance: prize.weight / total }));
}

export const openingPrice = (chest: ChestId): Bundle => ({ [chest]: 1, key: chests[chest].keys });

/** The best chest that there are keys for. */
export const openableChest = (state: InventoryState): ChestId | undefined =>
  CHEST_IDS.findLast((chest) => !shortfall(state, openingPrice(chest)));

export function drawLoot(chest: ChestId, random: Random): Bundle {
  const odds = oddsOf(chest);
  const prizes = range(chests[chest].draws).map(() =>
    random.weighted(odds, ({ chance }) => chance),
  );
  const loot: Partial<Record<ItemId, number>> = {};
  for (const { item, least, most } of prizes) {
    loot[item] = (loot[item] ?? 0) + random.integer(least, most);
  }
  return loot;
}
