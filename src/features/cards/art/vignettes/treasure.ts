import {
  dots,
  type Drawing,
  each,
  fill,
  layers,
  mirrored,
  oval,
  place,
  puff,
  ribs,
  scaleInk,
  shadow,
  type Svg,
  tube,
  union,
} from '@/art/kit';
import { fern } from '@/art/nature/fern';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import { glitter } from '../events/props';
import { detail, piece, stroke } from '../parts/pieces';
import { strands } from '../parts/textures';
import { vignette } from './frame';

const bothWays = (spine: string, widths: readonly number[]): string[] =>
  [spine, spine.replaceAll(/(^| )(\d)/g, '$1-$2')].map((side) => tube(side, widths));

const trunk = (): Svg =>
  union(
    [
      tube('0,-10 2,-60 -2,-100 0,-140', [46, 29, 27, 20]),
      ...bothWays('10,-84 44,-108 76,-112 104,-126', [14, 9, 6, 3]),
      ...bothWays('16,-52 44,-26 76,-18 108,-2', [16, 12, 7, 1]),
    ],
    palette.darkWood,
    {
      inside:
        strands({ x: -60, y: -140, width: 120, height: 130 }, 3) + shadow(oval(-36, -70, 18, 70)),
    },
  );

const frontRoots = (): Svg =>
  mirrored(
    piece(
      tube('30,-52 48,-26 50,-4 70,10', [0, 8, 7, 1]),
      palette.darkWood,
      stroke('42,-36 48,-20 50,-4 62,6', 0.8),
    ),
  );

const oakLeaf = (): Svg =>
  detail(
    '0,0! -4,-3 -2,-5! -6,-8 -2,-10! -4,-14 0,-17 4,-14 2,-10! 6,-8 2,-5! 4,-3',
    palette.meadow,
    stroke('M0 0v-13', 0.6),
  );

const acorn = (): Svg =>
  detail(oval(0, 4, 3, 4.4), palette.gold) + detail('-4,2! 0,-2 4,2!', palette.wood);

function crown(): Svg {
  const random = seededRandom('oak');
  return each([-108, 108, -38, 38, -74, 74, 0], (x, index) => {
    const y = index < 2 ? -126 : -138 + (index % 3) * 3;
    return layers(
      piece(
        puff({ x, y, radiusX: 30, radiusY: 17 }, random),
        index < 4 ? palette.fir : palette.green,
        dots({ x: x - 34, y: y - 20, width: 68, height: 40 }, 9, 1, palette.moss),
      ),
      each([-15, 0, 15], (aside) =>
        place({ x: x + aside, y: y + 1, turn: 180 - aside * 2.6 }, scaleInk(oakLeaf(), 0.7)),
      ),
      place({ x: x + 8, y: y + 19 }, acorn()),
    );
  });
}

const chain = (spine: string): Svg =>
  each(ribs(spine, [0]), ({ x, y, angle }) =>
    place(
      { x, y, turn: (angle * 180) / Math.PI },
      stroke(oval(0, 0, 3.4, 2), 3.4),
      stroke(oval(0, 0, 3.4, 2), 1.6, palette.gold),
    ),
  );

const underTheOak = (chest: Drawing): Svg =>
  layers(
    fill(oval(0, 0, 104, 14), palette.moss),
    trunk(),
    crown(),
    chain('-29,-98 0,-88 29,-90'),
    place({ y: -32, scale: 1.35 }, chest.draw()),
    frontRoots(),
    place({ x: -108, y: 16, scale: 0.45 }, scaleInk(fern(), 0.7)),
    place({ x: 92, y: 12, scale: 0.7 }, flyAgaric()),
    place({ x: 108, y: 13, scale: 0.45, turn: 10 }, flyAgaric()),
    glitter(palette.cream, [-56, -62, 0.9], [58, -70, 0.7], [76, -48, 0.5]),
  );

export const treasure = (chest: Drawing): Drawing => vignette('day', () => underTheOak(chest));
