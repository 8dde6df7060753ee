/** Each takes and gives a share from 0 to 1. */
export const easeOut = (share: number): number => 1 - (1 - share) ** 3;

export const easeInOut = (share: number): number => share * share * (3 - 2 * share);

/** Goes a little past the end and settles back. */
export const overshoot = (share: number): number =>
  1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2;

/** Rises to 1 and falls back to 0, like the height of a jump. */
export const arc = (share: number): number => 4 * share * (1 - share);

/** Swings between −1 and 1, once in `period` seconds. */
export const sway = (seconds: number, period: number, phase = 0): number =>
  Math.sin((seconds / period + phase) * 2 * Math.PI);
