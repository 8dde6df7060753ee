import {
  box,
  disc,
  each,
  fill,
  layers,
  oval,
  place,
  repeat,
  rosette,
  scaleInk,
  type Svg,
  tube,
} from '@/art/kit';
import { fern } from '@/art/nature/fern';
import { palette } from '@/art/palette';
import { face } from '@/art/people/face';
import { townsman, townswoman } from '@/art/people/townsfolk';
import { detail, piece, stroke, tapered } from '../parts/pieces';
import { bonfire } from '../parts/things';
import { vignette } from '../vignettes/frame';
import { villager } from './folk';
import { glitter, moon, ripples } from './props';

const PETALS = [palette.cinnabar, palette.cream, palette.gold];

const blossoms = (count: number, at: (index: number) => [number, number], size: number): Svg =>
  repeat(count, (index) =>
    rosette(...at(index), size, { petal: PETALS[index % 3], heart: palette.ochre, petals: 6 }),
  );

const floatingWreath = (): Svg =>
  layers(
    fill(oval(0, -11, 9), palette.sky, 0.3),
    stroke(oval(0, 0, 10, 2.6), 4, palette.moss),
    detail(box(-1.5, -9, 3, 9), palette.cream),
    detail('0,-17! 2.6,-11 0,-9 -2.6,-11', palette.gold),
    each([-8, 0, 8], (x) => disc(x, 2, 2, palette.cinnabar)),
  );

const petalRing = (count: number, petal: Svg, offset = 0): Svg =>
  repeat(count, (index) => place({ turn: ((index + offset) * 360) / count }, petal));

const fernFlower = (): Svg =>
  layers(
    each([52, 43], (radius) => fill(oval(0, -82, radius), palette.sky, 0.16)),
    tapered('0,-10 -4,-40 0,-70', [2.4, 1.8], palette.moss),
    stroke(
      'M-3 -36q-20 -2 -20 -14q2 -8 8 -4q2 5 -3 5M-2 -44q18 0 20 -10q-2 -8 -8 -4',
      2,
      palette.meadow,
    ),
    place(
      { y: -82 },
      petalRing(9, detail('0,0! -8,-18 -3,-28 3,-38! 4,-27 8,-17', palette.gold), 0.5),
      petalRing(
        9,
        detail(
          '0,0! -7,-15 0,-29! 7,-15',
          palette.cinnabar,
          fill('0,-8! -2.4,-15 0,-22! 2.4,-15', palette.cream),
        ),
      ),
      rosette(0, 0, 11, { petal: palette.cream, heart: palette.gold }),
    ),
  );

const buriedPot = (): Svg =>
  layers(
    each([-10, 10, -4, 4, 0], (x, index) => disc(x, -17 - index * 1.6, 4.4, palette.gold, 1)),
    piece(
      '-14,-16! 14,-16! 12,-12! 17,-3 14,6! -14,6! -17,-3 -12,-12!',
      palette.wood,
      stroke('M-18 -3l4 -4l4 4l4 -4l4 4l4 -4l4 4l4 -4l4 4l4 -4', 1.4, palette.cream),
    ),
  );

const maiden = (): Svg =>
  layers(
    detail(tube('-8,-84 -20,-70 -24,-52 -32,-38', [7, 7, 4, 0]), palette.gold),
    villager({
      cloth: palette.cream,
      long: true,
      arms: ['24,-58 38,-68', '2,-46 20,-50'],
      head: face({ hair: palette.gold, hairstyle: 'parted' }),
      gear: stroke('M0 -64V-6M-16 -42q16 4 32 0M-21 -14q21 4 42 0', 2.6, palette.cinnabar),
    }),
    stroke('M-14 -88q14 -10 28 0', 6, palette.moss),
    blossoms(5, (index) => [index * 7 - 14, -94 + (index - 2) ** 2 * 1.5], 5),
  );

const roundDance = (): Svg =>
  scaleInk(
    layers(
      fill(oval(0, -16, 40, 30), palette.gold, 0.22),
      place({ scale: 0.72 }, bonfire()),
      each([false, true], (flip) =>
        place(
          { flip, scale: 0.62 },
          place({ x: -52 }, townswoman(palette.cream)),
          place({ x: -34, y: 3 }, flip ? townswoman() : townsman(palette.cinnabar)),
        ),
      ),
    ),
    0.6,
  );

const river = (): Svg =>
  layers(
    place({ x: -88, y: -41 }, roundDance()),
    detail(
      '-160,-36! -60,-38 40,-35 160,-38! 160,-14! 40,-18 -60,-10 -160,-12!',
      palette.deepWater,
    ),
    ripples(-104, -33, 4, palette.gold),
    ripples(-96, -28, 2, palette.gold),
    ripples(-6, -28, 2),
  );

/** The forest's guards, who watch from the firs. */
const eyes = (x: number, y: number): Svg =>
  each(
    [-4, 4],
    (side) => disc(x + side, y, 2.8, palette.gold) + disc(x + side, y, 1.2, palette.ink),
  );

const midsummer = (): Svg =>
  layers(
    place({ x: -76, y: -124 }, moon()),
    place({ x: -100, y: -17, scale: 0.85 }, floatingWreath()),
    place({ x: -66, y: -18, scale: 0.7 }, floatingWreath()),
    place({ x: 60, y: -4 }, fernFlower(), place({ y: 12, scale: 0.9 }, fern(palette.moss))),
    place({ x: 62, y: 8, scale: 0.9 }, buriedPot()),
    place({ x: -17, y: 10, scale: 1.05 }, maiden()),
    eyes(138, -52) + eyes(-140, -66) + eyes(128, -22),
    glitter(palette.gold, [6, -124, 0.6], [110, -120, 0.55], [102, -58, 0.45], [-46, -112, 0.35]),
    blossoms(5, (index) => [index * 15 - 122, 3 + (index % 2) * 6], 4),
  );

export const kupalaNight = vignette('night', midsummer, river);
