import {
  across,
  disc,
  type Drawing,
  each,
  layers,
  line,
  place,
  repeat,
  ribs,
  shape,
  standing,
  type Svg,
  through,
  tube,
} from '@/art/kit';
import { type Colour, lighten, palette } from '@/art/palette';
import { range } from '@/core/collections';

const stem = (x: number, height: number, phase: number): string =>
  through(
    range(7).map((step) => ({
      x: x * (0.4 + step * 0.14) + Math.sin(step * 1.4 + phase) * Math.min(6, step * 3),
      y: (-step * height) / 6,
    })),
  );

const plant = (draw: () => Svg): Drawing => ({ bounds: standing(76, 176), draw });

const BLADES = [
  { x: -14, height: 120 },
  { x: 0, height: 170 },
  { x: 16, height: 96 },
];

export const ribbonWeed = (colour: Colour, width = 5.5): Drawing =>
  plant(() =>
    each(BLADES, ({ x, height }, index) => {
      const spine = stem(x, height, index * 2);
      return layers(
        shape(tube(spine, [2, width, width * 0.8, 0]), lighten(colour, index * 0.1), {
          stroke: 1.1,
        }),
        line(spine, { width: 0.8, opacity: 0.35 }),
      );
    }),
  );

/** A stem with something growing on alternate sides. */
const sprigs = (colour: Colour, growth: Svg): Drawing =>
  plant(() =>
    each(BLADES.slice(1), ({ x, height }, index) => {
      const spine = stem(x * 0.8, height - 16, index * 2);
      const nodes = ribs(spine, [1]).filter((_, node) => node > 2 && node % (3 + index) === 0);
      return (
        shape(tube(spine, [2, 1]), colour, { stroke: 1 }) +
        each(nodes, (rib, node) => place({ ...across(rib, 0), flip: node % 2 === 0 }, growth))
      );
    }),
  );

export const pondweed = (colour: Colour): Drawing =>
  sprigs(
    colour,
    shape('0,0! 6,-11 19,-15! 14,-3', colour, {
      inside: line('M0 0L17 -13', { opacity: 0.4 }),
      stroke: 1,
    }),
  );

export const lampWeed = (colour: Colour, lamp: Colour): Drawing =>
  sprigs(
    colour,
    shape(tube('0,0 8,-10 15,-7', [1.4, 0.8]), colour, { stroke: 0.9 }) +
      disc(15, -3, 3.8, lamp, 0.9),
  );

export const coral = (colour: Colour): Svg =>
  each([2.4, 0], (rim) =>
    line(
      'M0 0V-22Q-2 -36 4 -52M0 -14Q-18 -20 -18 -42M-14 -25L-28 -32M0 -24Q16 -28 20 -44M13 -31L27 -30M1 -38L-7 -50',
      {
        width: 5 + rim,
        colour: rim ? palette.ink : colour,
      },
    ),
  );

export const lilyPad = (colour: Colour = palette.green): Svg =>
  shape('M0 0L20 4A28 7 0 1 1 27 1Z', colour, {
    inside: line('M0 0L-22 -3M0 0L-14 5M0 0L-4 -7M0 0L16 -5', { width: 0.8, opacity: 0.4 }),
    stroke: 1.2,
  });

export const waterLily = (colour: Colour): Svg =>
  layers(
    each([-72, 72, -38, 38, 0], (turn) =>
      place({ turn }, shape('0,0! -4.5,-8 0,-17! 4.5,-8', colour, { stroke: 1 })),
    ),
    repeat(3, (index) => disc(index * 3 - 3, -3, 2, palette.gold, 0.6)),
  );
