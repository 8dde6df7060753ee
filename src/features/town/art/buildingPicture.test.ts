import { expect, test } from 'vitest';
import { range } from '@/core/collections';
import { BUILDING_IDS, TOP_LEVEL } from '../content/buildings';
import { buildingPicture } from './buildingPicture';

test.each(BUILDING_IDS)('%s is whole, and looks different, at every level', (building) => {
  const pictures = range(TOP_LEVEL + 1).map((level) => buildingPicture(building, level).draw());
  expect(new Set(pictures).size).toBe(TOP_LEVEL + 1);
  expect(pictures.join()).not.toMatch(/NaN|undefined|false/);
});
