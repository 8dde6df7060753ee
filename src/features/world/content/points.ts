import { HOUR } from '@/core/time/units';

/** Sites are the fixed clearings where points come and go. */
export const SITE_COUNTS = { point: 6, rift: 2 } as const;

export const SITE_DISTANCE = { least: 4.5, most: 12 } as const;

/** A site has one point in each cycle: it waits, stands, and is gone before the next cycle. */
export const SCHEDULE = {
  cycle: 16 * HOUR,
  longestWait: 3 * HOUR,
  shortestStay: 9 * HOUR,
  longestStay: 12 * HOUR,
} as const;

export const POINT_LEVELS = [1, 2, 3] as const;

type PointLevel = (typeof POINT_LEVELS)[number];

interface PointKind {
  /** How long one soldier takes to gather one unit. */
  readonly timePerUnit: number;
  readonly levels: Readonly<
    Record<PointLevel, { readonly amount: number; readonly guards: number }>
  >;
}

export const POINTS: Readonly<Record<keyof typeof SITE_COUNTS, PointKind>> = {
  point: {
    timePerUnit: HOUR,
    levels: {
      1: { amount: 80, guards: 0 },
      2: { amount: 150, guards: 0 },
      3: { amount: 260, guards: 0 },
    },
  },
  rift: {
    timePerUnit: 25 * HOUR,
    levels: {
      1: { amount: 3, guards: 12 },
      2: { amount: 6, guards: 30 },
      3: { amount: 12, guards: 65 },
    },
  },
};
