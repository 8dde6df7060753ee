import type { ItemId } from '@/core/items';

export type Place = 'mine' | 'town' | 'world' | 'forest' | 'fishing' | 'pets';

/** Where the knapsack leads for each item, besides what it does with some of them itself. */
export const usedIn: Readonly<Record<ItemId, readonly Place[]>> = {
  gold: [],
  gems: ['mine', 'fishing'],
  energy: ['town', 'world'],
  blueprint: ['town'],
  goldenBlueprint: ['town'],
  egg: ['pets'],
  petBones: ['pets'],
  shovel: ['mine'],
  drill: ['mine'],
  tnt: ['mine'],
  key: ['mine'],
  chest: [],
  greatChest: [],
  pizza: [],
  epicCopy: ['forest'],
  legendaryCopy: ['forest'],
  safeGems: ['mine'],
  safeGold: ['mine'],
};
