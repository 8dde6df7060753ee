import {
  disc,
  each,
  fill,
  layers,
  limb,
  line,
  mirrored,
  oval,
  place,
  shape,
  union,
} from '@/art/kit';
import { darken, lighten, palette } from '@/art/palette';
import { eye, fine, medium, petDrawing } from './parts';

const SKIN = palette.moss;
const SPOT = darken(SKIN, 0.3);

const foot = (x: number, turn: number): string =>
  place({ x, y: -4, turn }, shape('0,-5! 7,2! 2.5,1.5! 0,4! -2.5,1.5! -7,2!', SKIN, medium));

const arrow = (): string =>
  layers(
    shape('M-38 -1h70v2h-70Z', palette.lightWood, fine),
    shape('30,-4! 41,0! 30,4! 32,0!', palette.gold, fine),
    shape('-27,0! -32,-5! -42,-5! -38,0! -42,5! -32,5!', palette.cinnabar, fine),
  );

/** The Frog Princess on her lily pad, with the tsarevich's arrow. */
export const frog = petDrawing(() =>
  layers(
    shape('-40,-4 -24,-11 10,-12 38,-7! 26,-4! 40,-1! 16,4 -22,3', palette.fir, medium),
    mirrored(
      foot(28, -30),
      shape('12,-8 17,-25 28,-31 32,-21 25,-7', SKIN, {
        inside: disc(27, -23, 2.2, SPOT) + disc(24, -15, 1.6, SPOT),
      }),
    ),
    union(
      [
        '0,-46 16,-38 20,-18 13,-5 -13,-5 -20,-18 -16,-38',
        oval(0, -46, 24, 14),
        oval(-13, -58, 8),
        oval(13, -58, 8),
      ],
      SKIN,
      {
        inside: fill(
          '-20,-44! 0,-39 20,-44! 11,-32 13,-14 0,-5 -13,-14 -11,-32',
          lighten(palette.meadow, 0.55),
        ),
      },
    ),
    shape('M-7 -60l-3 -15l6 6l4 -10l4 10l6 -6l-3 15Z', palette.gold, medium),
    each(
      [
        [-10, -76],
        [0, -80],
        [10, -76],
      ],
      ([x = 0, y = 0]) => disc(x, y, 1.7, palette.cream, 0.8),
    ),
    disc(0, -64.5, 1.9, palette.cinnabar, 0.6),
    mirrored(
      disc(13.5, -58, 5, palette.cream, 0.8),
      disc(17, -48.5, 2.8, palette.blush),
      line('M18 -63l4 -2.5M19.5 -60l4 -1', { width: 0.9 }),
    ),
    eye(-12.6, -58, 3),
    eye(14.4, -58, 3),
    line('M-19 -45q19 11 38 0M-2.5 -50v1M2.5 -50v1', { width: 1.2 }),
    place({ y: -24, turn: -16 }, arrow()),
    shape(limb('-16,-32 -18,-22 -9,-21', [3.6, 2.8, 3]), SKIN, medium),
    shape(limb('17,-36 18,-29 9,-26.5', [3.6, 2.8, 3]), SKIN, medium),
  ),
);
