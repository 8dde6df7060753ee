import {
  disc,
  each,
  layers,
  limb,
  line,
  oval,
  place,
  repeat,
  shape,
  type Svg,
  tube,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import type { Point } from '@/core/geometry';
import { WHITE } from '../colours';

export const eye = ({ x, y }: Point, radius: number, iris: Colour = WHITE): Svg =>
  layers(
    disc(x, y, radius, iris, 1),
    disc(x + radius * 0.15, y, radius * 0.56, palette.ink),
    disc(x + radius * 0.35, y - radius * 0.25, radius * 0.2, WHITE),
  );

/** A yellow slit under a heavy brow, as every monster has. */
export const glare = (at: Point, scale = 1, brow: Colour = palette.ink): Svg =>
  place(
    { ...at, scale },
    shape('-5,-3! 0,-3 5,1! 0,3.5 -4,1.5', '#FFE14D', { stroke: 1 }),
    shape(oval(0.6, 0, 0.9, 2.6), palette.ink, { stroke: 0 }),
    shape('-8,-6! 0,-5.5 7,1! -1,-2.5', brow, { stroke: 0.8 }),
  );

interface Teeth extends Point {
  readonly count: number;
  /** Negative for teeth that point up. */
  readonly length: number;
  readonly gap?: number;
  readonly turn?: number;
}

export const teeth = ({ count, length, gap = 3.4, ...placement }: Teeth): Svg =>
  place(
    placement,
    shape(
      repeat(count, (index) => `M${index * gap} 0l${gap / 2} ${length}l${gap / 2} ${-length}Z`),
      WHITE,
      { stroke: 0.7 },
    ),
  );

export const whisker = (spine: string, colour: Colour = palette.paper, width = 1.2): Svg =>
  shape(tube(spine, [width, width * 0.8, 0.2]), colour, { stroke: 0.8 });

export const leg = (spine: string, colour: Colour, width = 2): Svg =>
  shape(limb(spine, [width, width * 0.9, width * 0.4]), colour, { stroke: 1.1 });

/** 22 wide, with its origin under the band. */
export const crown = (): Svg =>
  layers(
    shape('M-8 0L-11 -13L-5 -7L0 -16L5 -7L11 -13L8 0Q0 2 -8 0Z', palette.gold, {
      inside: line('M-10 -3Q0 -1 10 -3', { width: 0.8 }),
      stroke: 1.2,
    }),
    disc(0, -6.5, 1.9, palette.cinnabar, 0.6),
    each(
      [
        { x: -11, y: -13 },
        { x: 0, y: -16 },
        { x: 11, y: -13 },
      ],
      ({ x, y }) => disc(x, y, 1.6, WHITE, 0.7),
    ),
  );

/** A four-pointed glint, 2 units across at scale 1. */
export const glint = (at: Point, radius: number, colour: Colour = WHITE, stroke = 0): Svg =>
  place(
    { ...at, scale: radius },
    shape('M0 -1Q.14 -.14 1 0Q.14 .14 0 1Q-.14 .14 -1 0Q-.14 -.14 0 -1Z', colour, { stroke }),
  );
