import { range, sum } from '@/core/collections';
import type { Bundle, ItemId } from '@/core/items';
import type { Random } from '@/core/random';
import { type ChestId, chests, type Prize } from '../content/chests';
import { shortfall } from './counts';
import type { InventoryState } from './state';

export interface Odds extends Prize {
  /** For each draw, from 0 to 1. */
  readonly chance: number;
}

export function oddsOf(chest: ChestId): Odds[] {
  const { prizes } = chests[chest];
  const total = sum(prizes.map(({ weight }) => weight));
  return prizes.map((prize) => ({ ...prize, chance: prize.weight / total }));
}

export const openingPrice = (chest: ChestId): Bundle => ({ [chest]: 1, key: chests[chest].keys });

export const canOpen = (state: InventoryState, chest: ChestId): boolean =>
  shortfall(state, openingPrice(chest)) === undefined;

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
