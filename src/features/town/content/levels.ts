import type { PerResource } from '@/core/resources';

/** What a building gives at each level, from 0 to 10. */
export type ByLevel = readonly number[];

/** An hour, on a common deposit. */
export const PRODUCTION: Readonly<PerResource<ByLevel>> = {
  food: [0, 16, 22, 29, 38, 48, 60, 75, 92, 112, 135],
  wood: [0, 20, 27, 36, 47, 60, 76, 95, 118, 145, 180],
  gold: [0, 10, 14, 19, 25, 32, 40, 50, 62, 76, 92],
  metal: [0, 8, 11, 15, 20, 26, 33, 41, 51, 63, 78],
};

export const HOUSING: ByLevel = [0, 60, 85, 115, 150, 200, 260, 330, 410, 500, 600];

export const STORAGE: ByLevel = [0, 400, 600, 900, 1300, 1900, 2700, 3800, 5200, 7000, 9500];

/** What the market gives for 100 of anything. Always less, so no chain of trades gains. */
export const EXCHANGE_PERCENT: ByLevel = [0, 50, 54, 58, 62, 66, 70, 74, 78, 82, 86];

export const TRAINING_SPEED_PERCENT: ByLevel = [
  0, 100, 125, 150, 180, 210, 250, 290, 340, 400, 500,
];

export const WALL_BONUS_PERCENT: ByLevel = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
