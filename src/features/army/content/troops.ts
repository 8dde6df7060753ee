import type { Resources } from '@/core/resources';
import { SECOND } from '@/core/time/units';
import type { TroopId, Troops } from '@/core/troops';

/** Besides one person. */
export const SOLDIER_PRICE: Resources = { food: 15, gold: 5, metal: 5 };

interface TroopType {
  /** For one soldier, in a building of level 1. */
  readonly trainingTime: number;
  /** For one cell of the world map. */
  readonly timePerCell: number;
}

export const TROOP_TYPES: Readonly<Record<TroopId, TroopType>> = {
  infantry: { trainingTime: 20 * SECOND, timePerCell: 15 * SECOND },
  archers: { trainingTime: 180 * SECOND, timePerCell: 13 * SECOND },
  cavalry: { trainingTime: 1500 * SECOND, timePerCell: 8 * SECOND },
  siege: { trainingTime: 900 * SECOND, timePerCell: 18 * SECOND },
};

export const STARTING_ARMY: Troops = { infantry: 25, archers: 0, cavalry: 0, siege: 0 };

/** Recruits leave their building in squads, so a large order is of use before it ends. */
export const SQUAD_SIZE = 10;
