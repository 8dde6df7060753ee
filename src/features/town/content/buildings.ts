import type { ResourceId, Resources } from '@/core/resources';
import { SECOND } from '@/core/time/units';
import type { TroopId } from '@/core/troops';

export const BUILDING_IDS = [
  'houses',
  'farm',
  'sawmill',
  'smithy',
  'market',
  'storehouse',
  'barracks',
  'archeryRange',
  'stable',
  'siegeWorkshop',
  'walls',
] as const;

export type BuildingId = (typeof BUILDING_IDS)[number];

export const TOP_LEVEL = 10;

export interface Requirement {
  readonly building: BuildingId;
  readonly level: number;
}

interface Building {
  readonly startLevel: number;
  /** The price and the time of level 1. Both grow with each level. */
  readonly price: Resources;
  readonly time: number;
  readonly requires?: (level: number) => Requirement;
}

export const PRICE_GROWTH = 1.6;
export const PRICE_STEP = 5;
export const TIME_GROWTH = 2.1;

export const BUILDINGS: Readonly<Record<BuildingId, Building>> = {
  houses: {
    startLevel: 1,
    price: { food: 15, wood: 50, gold: 20 },
    time: 20 * SECOND,
    // So that civilians alone never eat more than the farm grows.
    requires: (level) => ({ building: 'farm', level: level - 2 }),
  },
  // It costs no food, because it is the way out of a hunger.
  farm: { startLevel: 1, price: { wood: 35, gold: 10 }, time: 15 * SECOND },
  sawmill: { startLevel: 1, price: { wood: 20, gold: 15, metal: 10 }, time: 15 * SECOND },
  smithy: { startLevel: 1, price: { food: 10, wood: 35, gold: 15 }, time: 20 * SECOND },
  market: { startLevel: 1, price: { food: 10, wood: 35, metal: 15 }, time: 20 * SECOND },
  storehouse: { startLevel: 1, price: { wood: 40, metal: 10 }, time: 15 * SECOND },
  barracks: { startLevel: 1, price: { wood: 30, gold: 15, metal: 15 }, time: 25 * SECOND },
  archeryRange: {
    startLevel: 0,
    price: { wood: 70, gold: 30, metal: 15 },
    time: 40 * SECOND,
    requires: () => ({ building: 'barracks', level: 2 }),
  },
  stable: {
    startLevel: 0,
    price: { food: 80, wood: 110, gold: 70, metal: 50 },
    time: 60 * SECOND,
    requires: () => ({ building: 'farm', level: 5 }),
  },
  siegeWorkshop: {
    startLevel: 0,
    price: { wood: 120, gold: 50, metal: 80 },
    time: 60 * SECOND,
    requires: () => ({ building: 'smithy', level: 5 }),
  },
  walls: { startLevel: 0, price: { wood: 45, metal: 20 }, time: 30 * SECOND },
};

export const PRODUCER_OF: Readonly<Record<ResourceId, BuildingId>> = {
  food: 'farm',
  wood: 'sawmill',
  gold: 'market',
  metal: 'smithy',
};

export const TRAINER_OF: Readonly<Record<TroopId, BuildingId>> = {
  infantry: 'barracks',
  archers: 'archeryRange',
  cavalry: 'stable',
  siege: 'siegeWorkshop',
};
