import {
  box,
  disc,
  each,
  fill,
  layers,
  limb,
  line,
  type Outline,
  oval,
  rosette,
  shape,
  type Svg,
  tube,
  union,
  zigzag,
} from '@/art/kit';
import { type Colour, darken, lighten, palette } from '@/art/palette';
import { eye, fine, medium, petDrawing } from './parts';

const COAT = lighten(palette.stone, 0.55);
const FAR = darken(COAT, 0.22);

const shank = (x: number): Outline => limb(`${x},-24 ${x - 1},-13 ${x},-4`, [5.5, 3, 2.8]);

const hoof = (x: number): Svg => shape(`M${x - 4} -5h8l1.6 5h-10Z`, palette.gold, medium);

const ear = (spine: string, colour: Colour): Svg =>
  shape(tube(spine, [2, 4.6, 3.8, 0]), colour, {
    inside: fill(tube(spine, [0, 2, 1.4, 0]), palette.blush),
  });

/** The Little Humpbacked Horse: two humps, and ears a yard long. */
export const horse = petDrawing(() =>
  layers(
    shape(tube('-26,-32 -37,-32 -38,-17 -46,-7', [2, 5.5, 5.5, 0]), palette.gold, {
      inside: line('-29,-33 -37,-29 -38,-17 -43,-10', { width: 0.8 }),
    }),
    each([-11, 4], (x) => shape(shank(x), FAR) + hoof(x)),
    ear('24,-64 28,-77 29,-93', FAR),
    shape('20,-68! 10,-67 3,-60! 8,-59! 1,-52! 7,-51! 2,-43! 12,-44', palette.gold, medium),
    union(
      [
        oval(-4, -29, 25, 13),
        shank(-21),
        shank(14),
        oval(-18, -41, 7.5, 9),
        oval(-3, -42, 7, 9),
        tube('11,-32 16,-45 20,-58', [10, 7.5, 7]),
        '14,-62 23,-68 32,-62 42,-52 39,-44 30,-45 18,-51',
      ],
      COAT,
      { inside: fill(oval(41, -47, 8), palette.cream) },
    ),
    each([-21, 14], hoof),
    shape('-20,-37! -10,-35 0,-37! 1,-19! -21,-19!', palette.cinnabar, {
      ...medium,
      inside:
        fill(box(-22, -23, 24, 4), palette.gold) +
        line(zigzag(-22, -19.5, 24, 2.6), { width: 0.7 }),
    }),
    rosette(-10, -29, 5, { petal: palette.cream, heart: palette.blue }),
    shape(tube('6,-41 13,-35 23,-38', [1.6, 1.6]), palette.cinnabar, fine),
    each(
      [
        [11, -33],
        [18, -32.5],
      ],
      ([x = 0, y = 0]) => disc(x, y, 2, palette.gold, 0.7),
    ),
    ear('19,-64 13,-77 7,-92', COAT),
    shape('19,-67! 26,-70 32,-64! 26,-63', palette.gold, fine),
    eye(27, -57.5, 2.2),
    disc(39, -51, 0.9, palette.ink),
    line('M38 -46.5q-4 .5 -6 -2', { width: 0.9 }),
  ),
);
