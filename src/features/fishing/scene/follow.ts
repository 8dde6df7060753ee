import { lerp } from '@/core/geometry';

/** Closes most of the gap to `target` in 1 ÷ `rate` seconds, at any frame rate. */
export type Follow = (value: number, target: number, rate: number) => number;

export const followOver =
  (seconds: number): Follow =>
  (value, target, rate) =>
    lerp(value, target, 1 - Math.exp(-rate * seconds));

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** Evenly scattered shares from 0 to 1, the same in every frame. */
export const scatter = (index: number, salt = 0): number =>
  (index * 0.618 + salt * 0.755 * (index + 1)) % 1;
