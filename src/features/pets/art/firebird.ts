import { sparkle } from '@/art/items/parts';
import {
  disc,
  each,
  fill,
  layers,
  limb,
  line,
  place,
  scales,
  shape,
  type Svg,
  tube,
  union,
} from '@/art/kit';
import { lighten, mix, palette } from '@/art/palette';
import { eye, fine, medium, petDrawing } from './parts';

const FLAME = mix(palette.cinnabar, palette.gold, 0.5);

const plume = (turn: number, index: number): Svg =>
  place(
    { x: 2, y: -28, turn, scale: index % 2 ? 0.88 : 1 },
    shape(
      '0,0! -3,-18 -8.5,-35 -4,-44 2,-52! 4,-44 8.5,-35 3,-18',
      index % 2 ? FLAME : palette.cinnabar,
      {
        ...medium,
        inside: fill('0,-8! -5,-34 0,-43! 5,-34', palette.gold),
      },
    ),
    disc(0, -34, 3.2, palette.water, 0.7),
    disc(0, -34, 1.3, palette.blue),
  );

const crest = (turn: number): Svg =>
  place(
    { x: 24, y: -68, turn },
    line('M0 0v-11', { width: 1 }),
    shape('0,-9! -2.6,-13 0,-19! 2.6,-13', palette.cinnabar, fine),
  );

/** The Firebird, with its tail spread. */
export const firebird = petDrawing(() =>
  layers(
    each([-112, -92, -72, -52, -32, -12], plume),
    line('M9 -16l-2 15m-4 0h10M16 -16l1 15m-3 0h10', { width: 2, colour: palette.darkRed }),
    each([-36, -8, 20], crest),
    shape('29,-67! 39,-62! 29,-60.5!', palette.cinnabar, medium),
    union(
      [
        '-6,-30 6,-38 22,-40 29,-29 21,-16 6,-15',
        limb('20,-33 24,-45 21,-56 25,-64', [8, 4.6, 4, 6.4]),
      ],
      palette.gold,
      { inside: scales({ x: 14, y: -50, width: 18, height: 36 }, 2.6, palette.cinnabar) },
    ),
    shape(
      '19,-30 11,-37 -2,-39 -14,-37! -8,-32! -13,-28! -5,-25! -8,-21! 10,-20',
      palette.cinnabar,
      {
        ...medium,
        inside:
          fill(tube('8,-38 5,-29 8,-19', [2, 2]), lighten(palette.gold, 0.4)) +
          line('M2 -32h-10M2 -26l-7 1', { width: 0.8 }),
      },
    ),
    eye(26.5, -65, 1.8),
    sparkle(40, -42, 5),
    sparkle(-30, -76, 4),
  ),
);
