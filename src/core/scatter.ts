/** Evenly scattered shares from 0 to 1, the same in every frame, so that a particle needs no state. */
export const scatter = (index: number, salt = 0): number =>
  (index * 0.618 + salt * 0.755 * (index + 1)) % 1;
