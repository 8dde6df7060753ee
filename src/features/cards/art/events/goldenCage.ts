import { arch } from '@/art/buildings/door';
import {
  box,
  disc,
  each,
  fill,
  layers,
  place,
  repeat,
  scales,
  type Svg,
  tube,
  union,
} from '@/art/kit';
import { bush } from '@/art/nature/bush';
import { palette } from '@/art/palette';
import { detail, piece, stroke, trim } from '../parts/pieces';
import { fireFeather } from '../parts/things';
import { vignette } from '../vignettes/frame';
import { glitter } from './props';

const BARS = 'M-34 0V-50a34 36 0 0 1 68 0V0M-18 0V-50a18 36 0 0 1 36 0V0M-34 -50h68';

const firebird = (): Svg =>
  layers(
    each([118, 146, 174], (turn) => place({ x: 8, y: -18, turn, scale: 1.15 }, fireFeather())),
    each([-24, 8, 40], (turn) => place({ x: -10, y: -58, turn, scale: 0.3 }, fireFeather())),
    detail('-16,-57! -27,-52! -16,-49!', palette.gold),
    piece('-17,-54 -10,-61 -3,-54 -2,-40 12,-30 18,-14! -4,-14 -16,-28 -13,-44', palette.cinnabar),
    detail(
      '-6,-32 6,-34 22,-16! 0,-20',
      palette.gold,
      scales({ x: -8, y: -34, width: 30, height: 20 }, 3),
    ),
    disc(-11, -54, 2.6, palette.cream),
    disc(-11.5, -54, 1.4, palette.ink),
  );

const cage = (): Svg =>
  layers(
    stroke('M0 -90v-10', 2, palette.gold),
    fill(arch(68, 86), palette.sky, 0.3),
    firebird(),
    stroke(BARS, 4),
    stroke(BARS, 2, palette.gold),
    disc(0, -89, 5, palette.gold, 1.4),
    trim('-38,0 0,2 38,0', 4, palette.gold),
  );

const gardenWall = (): Svg =>
  layers(
    repeat(11, (index) => detail(box(index * 28 - 148, -68, 16, 12), palette.mauve)),
    detail(box(-160, -58, 320, 34), palette.mauve, stroke('M-160 -47h320M-160 -36h320', 0.8)),
  );

const walledGarden = (): Svg =>
  layers(
    union([tube('-84,4 -80,-60 -70,-116 -30,-128 40,-126', [11, 7, 5, 4, 1])], palette.darkWood),
    each(
      [
        [-84, -108],
        [-50, -122],
        [44, -118],
      ] as const,
      ([x, y], seed) =>
        place({ x, y }, bush({ colour: palette.moss, berries: palette.gold, seed })),
    ),
    place({ y: -28 }, cage()),
    place({ x: -40, y: 8, turn: 76, scale: 0.7 }, fireFeather()),
    place({ x: 86, y: 6, scale: 1.2 }, bush({ colour: palette.fir })),
    glitter(palette.gold, [58, -96, 0.7], [-52, -88, 0.55], [70, -78, 0.4]),
  );

export const goldenCage = vignette('night', walledGarden, gardenWall);
