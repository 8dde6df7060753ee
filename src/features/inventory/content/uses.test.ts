import { expect, it } from 'vitest';
import { ITEM_IDS } from '@/core/items';
import { CHEST_IDS } from './chests';
import { SUPPLY_IDS } from './supplies';
import { usedIn } from './uses';

it('leads somewhere for every item that the knapsack can’t use itself', () => {
  const leadingNowhere = ITEM_IDS.filter((item) => usedIn[item].length === 0);
  expect(new Set(leadingNowhere)).toEqual(new Set([...SUPPLY_IDS, ...CHEST_IDS]));
});
