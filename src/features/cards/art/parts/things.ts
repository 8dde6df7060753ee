import {
  box,
  disc,
  each,
  fill,
  layers,
  limb,
  mirrored,
  oval,
  shadow,
  shape,
  type Svg,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { detail, piece, stroke } from './pieces';

/** With its origin at the guard, pointing up, 46 long. */
export const sword = (): Svg =>
  layers(
    detail('-3.5,0! -3.5,-28! 0,-35! 3.5,-28! 3.5,0!', '#E4E9E4'),
    detail(box(-2, 0, 4, 9), palette.darkWood),
    detail(limb('-8,0 8,0', [2, 2]), palette.gold),
    disc(0, 10, 2.6, palette.gold, 1),
  );

/** 44 wide and 50 high, with its origin on the ground. */
export const bonfire = (): Svg =>
  layers(
    piece(
      '-15,-6 -19,-20 -12,-33! -8,-24! -4,-36 2,-48! 8,-32! 13,-38! 19,-20 14,-6',
      palette.cinnabar,
      fill('-10,-4 -11,-18! -5,-16! 1,-33! 6,-19! 11,-22! 10,-4', palette.gold),
      fill('-4,-4 0,-17! 5,-4', palette.cream),
    ),
    mirrored(detail(limb('-18,0 18,-8', [3.6, 3.6]), palette.wood)),
  );

/** A firebird's feather, 50 long, pointing up from its quill. */
export const fireFeather = (): Svg =>
  layers(
    detail(
      '0,-6! -8,-12! -6,-16! -13,-24! -10,-27! -14,-38 0,-52! 14,-38 10,-27! 13,-24! 6,-16! 8,-12!',
      palette.gold,
      fill(oval(0, -35, 8, 10), palette.cinnabar),
      disc(0, -35, 4.5, palette.blue),
      disc(0, -36, 1.8, palette.cream),
    ),
    stroke('M0 2V-26', 1.4),
  );

/** 30 across, with its origin in the middle. */
export const purse = (): Svg =>
  layers(
    detail(
      '-6,-9! -11,-18! -3,-15! 2,-19! 5,-15! 11,-17! 6,-9! 15,4 11,15 -11,15 -15,4',
      palette.cinnabar,
      shadow(oval(14, 8, 9, 16)),
    ),
    detail(limb('-7,-8 7,-8', [1.8, 1.8]), palette.gold),
    disc(0, 5, 6, palette.gold, 1),
  );

const PIPS = [
  [-5, -5],
  [5, 5],
  [0, 0],
  [5, -5],
  [-5, 5],
] as const;

export const die = (pips: 2 | 3 | 5): Svg =>
  detail(
    'M-7 -10H7q3 0 3 3V7q0 3 -3 3H-7q-3 0 -3 -3V-7q0 -3 3 -3Z',
    palette.cream,
    each(PIPS.slice(0, pips), ([x, y]) => disc(x, y, 2, palette.cinnabar)),
  );

/** 34 wide, with its origin on its rim. */
export const crown = (): Svg =>
  layers(
    detail(
      '-14,0! -19,-22! -8,-12! 0,-28! 8,-12! 19,-22! 14,0!',
      palette.gold,
      stroke('M-15 -5h30'),
      disc(0, -12, 3, palette.cinnabar),
    ),
    each(
      [
        [-19, -22],
        [0, -28],
        [19, -22],
      ] as const,
      ([x, y]) => disc(x, y, 2.6, palette.cream, 1),
    ),
  );

export const sparkle = (colour: Colour): Svg =>
  shape('M0 -10Q1.5 -1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5 -10 0Q-1.5 -1.5 0 -10Z', colour, {
    stroke: 0.9,
  });
