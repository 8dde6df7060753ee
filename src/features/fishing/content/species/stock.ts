import type { StyleId } from '../styles';

export const RARITIES = ['common', 'uncommon', 'rare', 'epic', 'legendary'] as const;

export type Rarity = (typeof RARITIES)[number];

/** Each water has one spawn table for the night, and one for the rest of the day. */
export type Shift = 'day' | 'night';

export interface Traits {
  readonly rarity: Rarity;
  readonly minKg: number;
  readonly maxKg: number;
  readonly pricePerKg: number;
  readonly style: StyleId;
  /** How far out it lives, as a cast's power from 0 to 1. A shorter cast finds it less often. */
  readonly reach: number;
  /** Percent of bites, on a full cast with neutral gear. Each water's table sums to 100. */
  readonly spawn: Readonly<Record<Shift, number>>;
}

/** A water's species, from the commonest to the rarest. */
export type Stock = Readonly<Record<string, Traits>>;
