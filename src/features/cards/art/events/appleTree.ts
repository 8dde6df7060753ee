import {
  disc,
  each,
  layers,
  mirrored,
  place,
  puff,
  scales,
  type Svg,
  tube,
  union,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import { detail, piece, stroke, tapered } from '../parts/pieces';
import { plaid } from '../parts/textures';
import { vignette } from '../vignettes/frame';
import { glitter } from './props';

const APPLES = [
  [-66, -70],
  [-52, -92],
  [-36, -72],
  [-28, -108],
  [-12, -86],
  [14, -100],
  [24, -76],
  [38, -110],
  [48, -88],
  [66, -70],
] as const;
const BOUGHS = [
  [-46, -80, 36],
  [46, -80, 36],
  [0, -102, 52],
] as const;

const apple = (colour: Colour): Svg =>
  layers(
    stroke('M0 -5l1 -5', 1.4),
    detail('0,-5! 5,-6.5 7.5,0 3,7 -3,7 -7.5,0 -5,-6.5', colour, disc(-3, -2, 1.6, palette.cream)),
  );

function crown(): Svg {
  const random = seededRandom('appleTree');
  return each(BOUGHS, ([x, y, radiusX], index) =>
    piece(
      puff({ x, y, radiusX, radiusY: 24, bumps: 14 }, random),
      index < 2 ? palette.green : palette.moss,
      scales({ x: x - 60, y: y - 30, width: 120, height: 64 }, 7),
    ),
  );
}

const ladenTree = (): Svg =>
  layers(
    union(
      [
        tube('0,2 -3,-30 2,-80', [14, 7, 6]),
        tube('0,-30 -22,-52 -44,-70', [5, 3]),
        tube('0,-36 24,-54 44,-70', [5, 3]),
      ],
      palette.darkWood,
    ),
    mirrored(tapered('72,0 62,-60', [1.8, 1.8], palette.lightWood)),
    crown(),
    each(APPLES, ([x, y]) => place({ x, y }, apple(palette.cinnabar))),
    place({ y: -131, scale: 1.4 }, apple(palette.gold)),
    glitter(palette.cream, [-22, -138, 0.7], [22, -140, 0.55]),
    each([-50, -39, -28], (x) => place({ x, y: -17 }, apple(palette.cinnabar))),
    piece(
      '-60,-15! -18,-15! -24,6! -54,6!',
      palette.lightWood,
      plaid({ x: -60, y: -15, width: 44, height: 22 }, 5),
    ),
    place({ x: 34, y: 0, turn: 30 }, apple(palette.cinnabar)),
    place({ x: 52, y: 6, turn: -40 }, apple(palette.cinnabar)),
  );

export const appleTree = vignette('day', ladenTree);
