import { disc, layers, limb, line, shape, standing, union } from '@/art/kit';
import { palette } from '@/art/palette';
import { sized } from '../sized';

/** It swims to the right. */
export const swan = sized(1, standing(56, 32, 6), () =>
  layers(
    shape('17,-28! 25,-23! 16,-23!', palette.cinnabar, { stroke: 0.8 }),
    union(
      [
        limb('10,-5 14,-12 9,-22 12,-27 16,-26', [4.4, 2.4, 2, 2.8]),
        '15,-5 4,-9 -10,-9 -21,-13! -13,0 8,1',
      ],
      palette.cream,
      { stroke: 1 },
    ),
    shape('6,-6 -2,-14 -16,-19! -13,-14! -15,-12! -10,-9! -11,-6! -2,-3', palette.cream, {
      stroke: 0.9,
    }),
    disc(14.5, -27, 0.8, palette.ink),
    line('M-26 3q6 2 12 0M-8 3.5q14 3 28 -1', { width: 1.1, colour: palette.cream }),
  ),
);
