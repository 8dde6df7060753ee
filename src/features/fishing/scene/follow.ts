import { lerp } from '@/core/geometry';

/** Closes most of the gap to `target` in 1 ÷ `rate` seconds, at any frame rate. */
export type Follow = (value: number, target: number, rate: number) => number;

export const followOver =
  (seconds: number): Follow =>
  (value, target, rate) =>
    lerp(value, target, 1 - Math.exp(-rate * seconds));
