import { DAY, SECOND } from '@/core/time/units';

export const WORKERS = {
  /** One entry for each worker there can be. The first comes with the season. */
  prices: [0, 300, 1500],
  speedBonus: 0.1,
  upgradeCosts: [100, 250, 450],
} as const;

export const JOBS = {
  roundingStep: 10 * SECOND,
  shortest: 5 * SECOND,
  /** Much less, and hurrying every job pays for itself: the first arena falls in five minutes. */
  hurryPricePerMinute: 30,
  veinRegrowth: 30 * SECOND,
  /** TNT clears a square this many cells out from its centre. */
  blastRadius: 1,
  mostPlans: 12,
} as const;

export const SEASON = {
  duration: 14 * DAY,
  startCoins: 60,
  coinsPerGem: 50,
  /** The town shows a badge above this many coins. */
  badgeCoins: 1000,
} as const;

export const ARENA_WIDTH = 10;

export const ARENA_ROWS = { least: 30, most: 60 } as const;
