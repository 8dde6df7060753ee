import type { ItemId } from '@/core/items';

type Place = 'mine' | 'town' | 'forest' | 'knapsack';

export const usedIn: Readonly<Record<ItemId, Place>> = {
  gold: 'town',
  gems: 'mine',
  energy: 'town',
  blueprint: 'town',
  goldenBlueprint: 'town',
  egg: 'town',
  petBones: 'town',
  shovel: 'mine',
  drill: 'mine',
  tnt: 'mine',
  key: 'knapsack',
  chest: 'knapsack',
  greatChest: 'knapsack',
  pizza: 'town',
  epicCopy: 'forest',
  legendaryCopy: 'forest',
  safeGems: 'knapsack',
  safeGold: 'knapsack',
};
