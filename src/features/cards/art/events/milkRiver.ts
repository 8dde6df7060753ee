import {
  disc,
  dots,
  each,
  layers,
  oval,
  place,
  puff,
  rosette,
  scaleInk,
  shadow,
  type Svg,
  tube,
  zigzag,
} from '@/art/kit';
import { birch } from '@/art/nature/birch';
import { cloud } from '@/art/nature/cloud';
import { palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { vignette } from '../vignettes/frame';
import { inKerchief, villager } from './folk';
import { ripples } from './props';

const JELLY = '#BE4A50';
const GLOSS = '#EBA79A';

type Mound = readonly [x: number, y: number, width: number];

const FAR_BANK: readonly Mound[] = [
  [-128, -30, 30],
  [-84, -34, 28],
  [-40, -37, 26],
  [2, -39, 26],
  [36, -38, 22],
  [124, -36, 30],
  [78, -44, 44],
];
const NEAR_BANK: readonly Mound[] = [
  [-138, 0, 34],
  [-84, 10, 40],
  [-34, 21, 26],
  [138, -2, 34],
  [104, 17, 28],
];

const jelly = ([x, y, width]: Mound): Svg =>
  place(
    { x, y },
    piece(
      puff(
        { x: 0, y: 0, radiusX: width, radiusY: width * 0.38, bumps: 8 },
        seededRandom('jelly', x),
      ),
      JELLY,
      shadow(oval(6, width * 0.42, width * 1.1, width * 0.3)),
      stroke(`M${-width * 0.7} -2q3 -6 12 -6m5 -1h3`, 2, GLOSS),
    ),
    each([0.3, 0.46], (share, index) =>
      disc(width * share, index * 2 - 5, 2.4, palette.darkRed, 0.8),
    ),
  );

/** Upright, with its origin in the middle of its belly. */
const jug = (): Svg =>
  layers(
    tapered('14,-30 32,-26 33,-8 22,4', [3, 3], palette.ochre),
    piece(
      '-17,-42! 17,-42! 12,-26 26,-4 23,16 13,28! -13,28! -23,16 -26,-4 -12,-26',
      palette.ochre,
      shadow(oval(-26, 6, 12, 34)),
      stroke(zigzag(-24, 21, 48, 4), 1.6, palette.cream),
      rosette(0, 1, 13, { petal: palette.cinnabar, heart: palette.cream }),
      each([-19, 19], (x) => detail(oval(x, 1, 4, 7), palette.fir)),
    ),
    trim('-13,-25 0,-23 13,-25', 3, palette.blue, palette.cream),
    detail(oval(0, -42, 18, 5), palette.cream),
  );

const spoon = (): Svg =>
  layers(
    tapered('0,14 0,-30', [1.8, 2.4], palette.gold),
    piece(oval(0, -40, 9, 12), palette.gold, rosette(0, -40, 7, { petal: palette.cinnabar })),
  );

const duckLadle = (): Svg =>
  layers(
    piece(
      '-18,0! -25,-12 -22,-22! -32,-23! -23,-31 -14,-28 -15,-15! 14,-15! 27,-26! 24,-10 16,0!',
      palette.gold,
      stroke(zigzag(-20, -5, 44, 4), 1.6, palette.cinnabar),
    ),
    disc(-20, -26, 1.4, palette.ink),
    ripples(-24, 1, 5, palette.lightWater),
  );

const girl = (): Svg =>
  villager({
    cloth: palette.blue,
    head: inKerchief(palette.gold, palette.darkWood),
    arms: ['20,-50 30,-56', '-6,-44 12,-44'],
    long: true,
    gear:
      dots({ x: -14, y: -34, width: 30, height: 24 }, 7, 1.2, palette.cream) +
      place({ x: 32, y: -58, turn: 20 }, spoon()),
  });

const river = (): Svg =>
  layers(
    place({ x: -8, y: -42, scale: 0.5 }, scaleInk(birch(), 0.8)),
    detail('-160,-34! 160,-34! 160,24! -160,24!', palette.cream),
    each(FAR_BANK, jelly),
    each(
      [
        [-60, -14],
        [-34, 2],
        [76, -16],
        [-6, 10],
        [-124, -12],
      ] as const,
      ([x, y]) => ripples(x, y, 3, palette.lightWater),
    ),
    each(NEAR_BANK, jelly),
  );

const source = (): Svg =>
  layers(
    place({ x: 6, y: -128, scale: 0.36 }, cloud()),
    place({ x: 84, y: -82, turn: -84 }, jug()),
    detail(
      tube('43,-80 28,-72 22,-48 21,-22', [10, 7, 7, 10]),
      palette.cream,
      stroke('M34 -76q-12 10 -12 46', 0.8, palette.lightWater),
    ),
    detail(puff({ x: 21, y: -22, radiusX: 20, radiusY: 6 }, seededRandom('foam')), palette.cream),
    place({ x: 50, y: 6, turn: -5, scale: 0.8 }, duckLadle()),
    place({ x: -86, y: 6, scale: 0.98 }, girl()),
  );

export const milkRiver = vignette('day', source, river);
