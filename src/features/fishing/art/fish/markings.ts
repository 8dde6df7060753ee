import { fill, line, oval, repeat, scales, shape, type Svg, through, tube } from '@/art/kit';
import type { Colour } from '@/art/palette';
import { range } from '@/core/collections';
import { seededRandom } from '@/core/random';
import { scatter } from '@/core/scatter';
import { pointOn, type Profile } from './profile';

/** A pattern on a flank. The body clips it. */
export type Marking = (profile: Profile) => Svg;

export const scaly =
  (radius: number): Marking =>
  () =>
    `<g transform="rotate(90)">${scales({ x: -36, y: -34, width: 72, height: 76 }, radius)}</g>`;

export const bars =
  (colour: Colour, count: number, width = 3.6): Marking =>
  (profile) =>
    repeat(count, (index) => {
      const along = 0.32 + (index * 0.64) / count;
      const spine = [-1.1, -0.6, -0.2, 0.3].map((side, step) =>
        pointOn(profile, along + (step % 2) * 0.022, side),
      );
      return fill(tube(through(spine), [width, width * 0.8, 0.2]), colour);
    });

export const spots =
  (colour: Colour, count: number, radius: number): Marking =>
  (profile) => {
    const random = seededRandom('spots', count);
    const blots = repeat(count, (index) => {
      const side = scatter(index) * 1.4 - 0.9;
      const { x, y } = pointOn(profile, 0.26 + (0.72 * index) / count, side);
      const size = radius * random.between(0.7, 1.2);
      return oval(x, y, size * 1.3, size * 0.9);
    });
    return fill(blots, colour);
  };

export const stripe =
  (colour: Colour, width: number): Marking =>
  (profile) => {
    const spine = range(5).map((step) => pointOn(profile, 0.2 + step * 0.2, -0.15));
    return fill(tube(through(spine), [width, width, width * 0.4]), colour);
  };

export const beads =
  (colour: Colour, side: number, radius: number): Marking =>
  (profile) =>
    repeat(7, (index) => {
      const { x, y } = pointOn(profile, 0.33 + index * 0.095, side);
      return shape(oval(x, y, radius * (1 - index * 0.07)), colour, { stroke: 0.6 });
    });

export const scutes =
  (colour: Colour): Marking =>
  (profile) =>
    repeat(9, (index) => {
      const { x, y } = pointOn(profile, 0.35 + index * 0.075, -0.1);
      const reach = 3.6 - index * 0.17;
      return shape(`M${x} ${y - reach}l3 ${reach}l-3 ${reach}l-3 ${-reach}Z`, colour, {
        stroke: 0.7,
      });
    });

export const curls =
  (colour: Colour): Marking =>
  (profile) =>
    repeat(4, (index) => {
      const { x, y } = pointOn(profile, 0.36 + index * 0.15, index % 2 ? 0.15 : -0.25);
      return line(`M${x - 9} ${y + 3}q8 4 12 -2a3.6 3.6 0 1 0 -5 0`, { width: 1.4, colour });
    });
