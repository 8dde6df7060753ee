import type { Resources } from '@/core/resources';
import { MINUTE } from '@/core/time/units';
import type { Troops } from '@/core/troops';

/** Bandit Camp, Villains' Lair, and Nightingale the Robber's Camp. */
export const CAMP_LEVELS = [1, 2, 3] as const;

export type CampLevel = (typeof CAMP_LEVELS)[number];

interface CampKind {
  /** One camp of each size stands on the map. */
  readonly garrisons: readonly number[];
  readonly loot: Resources;
  /** In cells from the player's town. */
  readonly distance: { readonly least: number; readonly most: number };
}

export const CAMPS: Readonly<Record<CampLevel, CampKind>> = {
  1: { garrisons: [6, 7, 8, 9], loot: { food: 15, wood: 15 }, distance: { least: 2.7, most: 3.2 } },
  2: {
    garrisons: [14, 15, 16, 17],
    loot: { food: 25, wood: 25, gold: 8 },
    distance: { least: 4.8, most: 8 },
  },
  3: {
    garrisons: [26, 27, 28, 29],
    loot: { food: 40, wood: 40, gold: 15, metal: 8 },
    distance: { least: 8, most: 12 },
  },
};

/** The typical mix, in percent. A camp's id moves its archers and cavalry by up to the spread. */
export const BANDIT_MIX: Troops = { infantry: 50, archers: 30, cavalry: 20, siege: 0 };
export const BANDIT_MIX_SPREAD = 4;

export const CAMP_BROKEN_FOR = 30 * MINUTE;
