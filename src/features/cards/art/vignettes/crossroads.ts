import { layers, oval, place, type Svg, tube, union } from '@/art/kit';
import { cloud } from '@/art/nature/cloud';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { sun } from '@/art/nature/sun';
import { palette } from '@/art/palette';
import { piece, stroke } from '../parts/pieces';
import { waystone } from '../lands/props';
import { vignette } from './frame';

const roads = (): Svg =>
  union(
    [
      tube('0,24 -10,0 -60,-20 -110,-38', [34, 14, 3]),
      tube('0,24 14,0 66,-18 104,-38', [34, 14, 3]),
      tube('0,10 30,-20 44,-38', [16, 2]),
    ],
    palette.sand,
    { stroke: 0.9 },
  );

const stoneAtTheFork = (): Svg =>
  layers(
    place({ x: -74, y: -108, scale: 0.5 }, sun()),
    place({ x: 76, y: -116, scale: 0.45 }, cloud()),
    roads(),
    place({ y: -12, scale: 1.2 }, waystone()),
    place({ x: 54, y: -4, scale: 0.8 }, flyAgaric()),
    stroke('M-60 4q-20 10 -28 0t-22 8', 1.6, palette.cinnabar),
    piece(
      oval(-52, -2, 10),
      palette.cinnabar,
      stroke('M-62 -6q10 -2 18 10M-60 -10q12 0 18 10M-58 6q0 -12 10 -18', 0.8, palette.cream),
    ),
  );

export const crossroads = vignette('day', stoneAtTheFork);
