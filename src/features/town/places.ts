import type { Drawing } from '@/art/kit';

/** The ways out of town. Each leads to one of the four games. */
export const PLACE_IDS = ['mine', 'world', 'cards', 'fishing'] as const;

export type PlaceId = (typeof PLACE_IDS)[number];

export interface PlaceLink {
  readonly href: string;
  /** What waits there, in words. The sign shows a badge, and a screen reader hears the words. */
  readonly badge?: string;
  /** Stands in for the emblem on the sign of the place to go to next. */
  readonly pointer?: Drawing;
  /** Rewards that are kept in this place fly to its sign. */
  readonly flightTarget?: string;
}
