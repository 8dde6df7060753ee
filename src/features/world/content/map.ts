import type { Area, Size } from '@/core/geometry';
import { HOUR } from '@/core/time/units';

/** Everything on the world map is measured in cells, from its top left corner. */
export const MAP_SIZE: Size = { width: 34, height: 34 };

export const MAP_MARGIN = 2;

export const HOME_AREA: Area = { x: 13, y: 19, width: 4, height: 3 };
export const CASTLE_AREA: Area = { x: 24, y: 4, width: 5, height: 2 };

/** The least distances. */
export const SPACING = {
  townToTown: 3.6,
  /** Wider, to leave a ring for the first camps. */
  townToHome: 6,
  townToCastle: 5,
  campToTown: 2.6,
  campToCamp: 2.4,
  siteToAnything: 2.2,
} as const;

export const MOST_MARCHES = 20;

/** More than one absence can bring, so no unseen report is pushed out by it. */
export const MOST_REPORTS = 40;

/** What the recommended force aims at. */
export const ADVICE = { timesNeeded: 2.5, gatheringTime: 4 * HOUR } as const;
