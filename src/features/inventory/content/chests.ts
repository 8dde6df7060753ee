import type { ItemId } from '@/core/items';

export const CHEST_IDS = ['chest', 'greatChest'] as const satisfies readonly ItemId[];

export type ChestId = (typeof CHEST_IDS)[number];

export interface Prize {
  readonly item: ItemId;
  readonly least: number;
  readonly most: number;
  readonly weight: number;
}

interface Chest {
  readonly keys: number;
  /** How many prizes it holds. Each is drawn from the whole table, so they may repeat. */
  readonly draws: number;
  readonly prizes: readonly Prize[];
}

export const chests: Readonly<Record<ChestId, Chest>> = {
  chest: {
    keys: 1,
    draws: 2,
    prizes: [
      { item: 'gems', least: 2, most: 6, weight: 26 },
      { item: 'shovel', least: 1, most: 2, weight: 20 },
      { item: 'gold', least: 40, most: 120, weight: 16 },
      { item: 'drill', least: 1, most: 1, weight: 10 },
      { item: 'tnt', least: 1, most: 1, weight: 7 },
      { item: 'pizza', least: 1, most: 3, weight: 6 },
      { item: 'energy', least: 1, most: 3, weight: 6 },
      { item: 'key', least: 1, most: 1, weight: 5 },
      { item: 'blueprint', least: 1, most: 1, weight: 4 },
    ],
  },
  greatChest: {
    keys: 3,
    draws: 4,
    prizes: [
      { item: 'gems', least: 8, most: 16, weight: 26 },
      { item: 'drill', least: 1, most: 3, weight: 18 },
      { item: 'tnt', least: 1, most: 2, weight: 15 },
      { item: 'gold', least: 200, most: 500, weight: 14 },
      { item: 'petBones', least: 2, most: 5, weight: 8 },
      { item: 'epicCopy', least: 1, most: 1, weight: 7 },
      { item: 'egg', least: 1, most: 1, weight: 5 },
      { item: 'goldenBlueprint', least: 1, most: 1, weight: 4 },
      { item: 'legendaryCopy', least: 1, most: 1, weight: 3 },
    ],
  },
};
