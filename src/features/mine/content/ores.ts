import { HOUR, MINUTE, SECOND } from '@/core/time/units';
import type { OreId } from './objects';
import type { WeightedReward } from './rewards';

export interface OreTiming {
  readonly minWorkerLevel: number;
  readonly baseTime: number;
  /** How much longer each level of the ore makes it. */
  readonly growth: number;
  /** How much shorter each worker level above the minimum makes it. */
  readonly reduction: number;
}

export interface OrePreset extends OreTiming {
  /** How many rewards it drops, each on a cell of its own. */
  readonly rolls: number;
  readonly drops: readonly WeightedReward[];
}

const USUAL = { growth: 0.2, reduction: 0.1, rolls: 1 };

export const ORES: Readonly<Record<OreId, OrePreset>> = {
  clay: {
    ...USUAL,
    minWorkerLevel: 1,
    baseTime: 4.5 * SECOND,
    drops: [
      { reward: 'coins', amount: 12, weight: 80 },
      { reward: 'shovel', amount: 1, weight: 8 },
      { reward: 'pizza', amount: 1, weight: 8 },
      { reward: 'drill', amount: 1, weight: 2 },
      { reward: 'gold', amount: 20, weight: 2 },
    ],
  },
  coal: {
    ...USUAL,
    minWorkerLevel: 1,
    baseTime: 50 * SECOND,
    drops: [
      { reward: 'coins', amount: 25, weight: 70 },
      { reward: 'shovel', amount: 1, weight: 6 },
      { reward: 'energy', amount: 1, weight: 8 },
      { reward: 'gold', amount: 40, weight: 8 },
      { reward: 'pizza', amount: 1, weight: 5 },
      { reward: 'tnt', amount: 1, weight: 1 },
      { reward: 'drill', amount: 1, weight: 2 },
    ],
  },
  copper: {
    ...USUAL,
    minWorkerLevel: 2,
    baseTime: 6 * MINUTE,
    drops: [
      { reward: 'coins', amount: 60, weight: 64 },
      { reward: 'gold', amount: 100, weight: 10 },
      { reward: 'energy', amount: 1, weight: 8 },
      { reward: 'pizza', amount: 1, weight: 6 },
      { reward: 'shovel', amount: 1, weight: 4 },
      { reward: 'safeGold', amount: 150, weight: 5 },
      { reward: 'key', amount: 1, weight: 3 },
    ],
  },
  malachite: {
    ...USUAL,
    minWorkerLevel: 4,
    baseTime: 45 * MINUTE,
    drops: [
      { reward: 'coins', amount: 130, weight: 62 },
      { reward: 'gems', amount: 4, weight: 8 },
      { reward: 'blueprint', amount: 1, weight: 7 },
      { reward: 'petBones', amount: 2, weight: 7 },
      { reward: 'safeGems', amount: 5, weight: 6 },
      { reward: 'shovel', amount: 1, weight: 3 },
      { reward: 'chest', amount: 1, weight: 3 },
      { reward: 'key', amount: 1, weight: 3 },
      { reward: 'egg', amount: 1, weight: 1 },
    ],
  },
  silver: {
    ...USUAL,
    minWorkerLevel: 7,
    baseTime: 2 * HOUR,
    drops: [
      { reward: 'coins', amount: 220, weight: 62 },
      { reward: 'gold', amount: 400, weight: 8 },
      { reward: 'safeGold', amount: 600, weight: 7 },
      { reward: 'energy', amount: 3, weight: 6 },
      { reward: 'blueprint', amount: 1, weight: 6 },
      { reward: 'petBones', amount: 4, weight: 5 },
      { reward: 'drill', amount: 1, weight: 2 },
      { reward: 'epicCopy', amount: 1, weight: 2 },
      { reward: 'key', amount: 1, weight: 2 },
    ],
  },
  gold: {
    ...USUAL,
    minWorkerLevel: 10,
    baseTime: 4 * HOUR,
    drops: [
      { reward: 'coins', amount: 360, weight: 62 },
      { reward: 'gold', amount: 900, weight: 10 },
      { reward: 'gems', amount: 10, weight: 8 },
      { reward: 'safeGems', amount: 12, weight: 8 },
      { reward: 'goldenBlueprint', amount: 1, weight: 3 },
      { reward: 'epicCopy', amount: 1, weight: 3 },
      { reward: 'greatChest', amount: 1, weight: 2 },
      { reward: 'tnt', amount: 1, weight: 2 },
      { reward: 'legendaryCopy', amount: 1, weight: 2 },
    ],
  },
  stoneFlower: {
    ...USUAL,
    minWorkerLevel: 5,
    baseTime: 3 * HOUR,
    drops: [
      { reward: 'coins', amount: 700, weight: 45 },
      { reward: 'gems', amount: 25, weight: 20 },
      { reward: 'egg', amount: 1, weight: 15 },
      { reward: 'goldenBlueprint', amount: 1, weight: 8 },
      { reward: 'epicCopy', amount: 1, weight: 8 },
      { reward: 'legendaryCopy', amount: 1, weight: 4 },
    ],
  },
  coinVein: {
    ...USUAL,
    minWorkerLevel: 1,
    baseTime: 10 * SECOND,
    drops: [{ reward: 'coins', amount: 10, weight: 1 }],
  },
  chest: {
    ...USUAL,
    minWorkerLevel: 1,
    baseTime: 2 * MINUTE,
    rolls: 3,
    drops: [
      { reward: 'coins', amount: 60, weight: 50 },
      { reward: 'gems', amount: 5, weight: 15 },
      { reward: 'shovel', amount: 1, weight: 12 },
      { reward: 'key', amount: 1, weight: 8 },
      { reward: 'drill', amount: 1, weight: 6 },
      { reward: 'tnt', amount: 1, weight: 5 },
      { reward: 'chest', amount: 1, weight: 4 },
    ],
  },
  greatChest: {
    ...USUAL,
    minWorkerLevel: 3,
    baseTime: HOUR,
    rolls: 5,
    drops: [
      { reward: 'coins', amount: 220, weight: 42 },
      { reward: 'gems', amount: 12, weight: 14 },
      { reward: 'key', amount: 1, weight: 10 },
      { reward: 'safeGems', amount: 10, weight: 8 },
      { reward: 'drill', amount: 1, weight: 6 },
      { reward: 'tnt', amount: 1, weight: 5 },
      { reward: 'egg', amount: 1, weight: 5 },
      { reward: 'greatChest', amount: 1, weight: 4 },
      { reward: 'epicCopy', amount: 1, weight: 4 },
      { reward: 'legendaryCopy', amount: 1, weight: 2 },
    ],
  },
};
