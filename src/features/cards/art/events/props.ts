import { each, layers, place, type Svg, tube } from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { detail, piece, stroke } from '../parts/pieces';
import { sparkle } from '../parts/things';

export const IRON = '#4B4A52';

/** A curl of smoke or steam, 44 high, that rises from its origin. */
export const wisp = (): Svg =>
  detail(tube('0,0 6,-14 -2,-28 10,-44', [1, 5, 3.4, 0]), palette.cream);

export const moon = (): Svg =>
  place({ turn: -20 }, detail('M3 -14A14 14 0 1 0 12 9A12 12 0 0 1 3 -14Z', palette.cream));

/** 26 wide, with its origin on the ground. */
export const pail = (): Svg =>
  layers(
    stroke('M-13 -24q13 -22 26 0', 1.4),
    piece(
      '-13,-24! 13,-24! 10,0! -10,0!',
      palette.lightWood,
      stroke('M-5 -24v24M4 -24v24', 0.8),
      stroke('M-13 -18h26M-13 -6h26', 2, IRON),
    ),
  );

/** Sparkles at each `[x, y, scale]`. */
export const glitter = (
  colour: Colour,
  ...spots: readonly (readonly [number, number, number])[]
): Svg => each(spots, ([x, y, scale]) => place({ x, y, scale }, sparkle(colour)));

export const ripples = (x: number, y: number, count: number, colour: Colour = palette.cream): Svg =>
  stroke(`M${x} ${y}${'q5 4 10 0'.repeat(count)}`, 1.2, colour);
