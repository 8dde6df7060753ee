import type { Drawing, Svg } from '@/art/kit';
import type { Colour } from '@/art/palette';

/** What makes an arena its own place. */
export interface Look {
  /** The beds of the earth beside the grid, from the top down. */
  readonly strata: readonly [Colour, Colour, Colour, Colour];
  /** What the ore is packed in. */
  readonly bedrock: Colour;
  /** The back wall of a dug tunnel. */
  readonly wall: Colour;
  /** The ground of the ornament along the grid's sides, and the hut's roof. */
  readonly trim: Colour;
  /** Turf above the grid, and the cave's floor below it. */
  readonly turf: Colour;
  readonly gem: Colour;
  /** The colour that the skyline begins with, and that goes on above it. */
  readonly zenith: Colour;
  /** A pattern on that colour, the size of `TILES.zenith`. */
  readonly heights?: () => Svg;
  /** What lies behind the ground at the top. It repeats sideways, and ends at y = 0. */
  readonly skyline: () => Svg;
  /** Stands over the middle of the grid. */
  readonly summit: Drawing;
  /** Stands on the ground on both sides, again and again. */
  readonly grove: () => Svg;
  /** These two hang in the sky, where there is one. */
  readonly light?: () => Svg;
  readonly cloud?: () => Svg;
  /** The way on, in the cave under an arena that is dug downward. */
  readonly depths: Drawing;
  /** Lie in the earth beside the grid, each within 64 of its origin. */
  readonly finds: readonly [() => Svg, () => Svg, () => Svg];
}
