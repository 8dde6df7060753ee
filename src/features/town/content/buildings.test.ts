import { describe, expect, it } from 'vitest';
import { range } from '@/core/collections';
import { QUALITIES } from '@/features/world/content/deposits';
import { priceOf } from '../rules/prices';
import { RATIONS } from './balance';
import { BUILDING_IDS, BUILDINGS, TOP_LEVEL } from './buildings';
import {
  EXCHANGE_PERCENT,
  HOUSING,
  PRODUCTION,
  STORAGE,
  TRAINING_SPEED_PERCENT,
  WALL_BONUS_PERCENT,
} from './levels';

const LEVELS = range(TOP_LEVEL).map((index) => index + 1);
const dearest = (building, level) => Math.max(...Object.values(priceOf(building, level)));

describe('the buildings', () => {
  it('never cost more than a storehouse of the same level holds', () => {
    for (const building of BUILDING_IDS) {
      for (const level of LEVELS)
        expect(dearest(building, level)).toBeLessThanOrEqual(STORAGE[level]);
    }
  });

  it('include a storehouse that always holds the price of the next', () => {
    for (const level of LEVELS.slice(1))
      expect(dearest('storehouse', level)).toBeLessThanOrEqual(STORAGE[level - 1]);
  });

  it('never house more civilians than the farm feeds, on the poorest soil', () => {
    for (const level of LEVELS) {
      const farm = Math.max(1, BUILDINGS.houses.requires(level).level);
      const grown = (PRODUCTION.food[farm] * QUALITIES.poor.productionPercent) / 100;
      expect(grown).toBeGreaterThan(HOUSING[level] * RATIONS.civilian);
    }
  });

  it('give more with every level', () => {
    const tables = [
      ...Object.values(PRODUCTION),
      HOUSING,
      STORAGE,
      EXCHANGE_PERCENT,
      TRAINING_SPEED_PERCENT,
      WALL_BONUS_PERCENT,
    ];
    for (const table of tables) {
      for (const level of LEVELS) expect(table[level]).toBeGreaterThan(table[level - 1]);
    }
  });
});
