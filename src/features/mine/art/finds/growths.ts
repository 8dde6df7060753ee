import {
  each,
  layers,
  line,
  mirrored,
  nib,
  place,
  repeat,
  rosette,
  shadow,
  shape,
  type Svg,
  tube,
  union,
} from '@/art/kit';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { type Colour, palette } from '@/art/palette';

export const mushrooms = (): Svg =>
  place({ x: -5, turn: -8, scale: 0.7 }, flyAgaric()) +
  place({ x: 9, turn: 14, scale: 0.45 }, flyAgaric());

/** Hangs from the origin. */
export const roots = (): Svg =>
  union(
    [
      tube('0,0 -6,24 4,50 -4,78 2,100', [8, 5, 3, 0.4]),
      tube('-3,12 -24,28 -30,52 -46,64', [5, 3, 0.4]),
      tube('0,16 22,30 28,54 44,70', [5, 3, 0.4]),
      tube('2,48 16,66 14,84', [2.5, 0.4]),
      tube('-24,28 -42,30 -52,42', [2.4, 0.4]),
    ],
    palette.darkWood,
    { stroke: nib.pattern },
  );

/** Hang from the origin. */
export const dripstones = (colour: Colour): Svg =>
  each(
    [
      [-13, 15],
      [12, 19],
      [-1, 29],
    ],
    ([x = 0, length = 0]) =>
      shape(
        `${x - 8},0! ${x + 8},0! ${x + 3},${length / 2} ${x},${length}! ${x - 3.5},${length / 2}`,
        colour,
        {
          stroke: nib.pattern,
          inside: shadow(`M${x + 1} 0V40h10V0Z`),
        },
      ),
  );

const leaf = (colour: Colour): Svg =>
  shape('0,0! -6,-10 0,-24! 6,-10', colour, {
    stroke: nib.pattern,
    inside: line('M0 0V-18', { opacity: 0.5, width: nib.pattern }),
  });

/** A plant of the Mistress's stone garden, growing up from the origin. */
export const stoneSprig = (foliage: Colour, bloom: Colour): Svg =>
  layers(
    mirrored(
      shape(tube('0,-10 16,-30 32,-40 38,-54', [2, 1.2]), foliage, { stroke: nib.pattern }),
      place({ y: -2, turn: 68, scale: 1.2 }, leaf(foliage)),
      place({ x: 18, y: -31, turn: 105, scale: 0.8 }, leaf(foliage)),
      rosette(38, -58, 10, { petal: palette.cream, heart: bloom, petals: 6 }),
    ),
    shape(tube('0,0 0,-70', [2.6, 1.5]), foliage, { stroke: nib.pattern }),
    repeat(2, (side) => place({ y: -38, turn: side ? 34 : -34 }, leaf(foliage))),
    rosette(0, -78, 18, { petal: bloom, heart: palette.gold }),
  );
