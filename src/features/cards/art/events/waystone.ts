import { haze, layers, place, scaleInk, type Svg, tube, union } from '@/art/kit';
import { palette } from '@/art/palette';
import { figureOf } from '../figures';
import { oldBones, waystone as inscribedStone } from '../lands/props';
import { purse } from '../parts/things';
import { vignette } from '../vignettes/frame';
import { glitter } from './props';

const twoRoads = (): Svg =>
  layers(
    union(
      [
        tube('0,24 -10,0 -50,-20 -84,-38', [34, 14, 3]),
        tube('0,24 14,0 56,-18 84,-38', [34, 14, 3]),
      ],
      palette.sand,
      { stroke: 0.9 },
    ),
    place({ x: 78, y: -34, scale: 0.36 }, haze(figureOf('bear').draw(), 0.7, palette.plum)),
    place({ x: -84, y: -46, scale: 0.9 }, purse()),
    glitter(palette.gold, [-66, -70, 0.6], [-98, -76, 0.45]),
    place({ y: -8, scale: 0.9 }, inscribedStone()),
    place({ y: -78, scale: 0.36 }, scaleInk(figureOf('raven').draw(), 0.7)),
    place({ x: -62, y: 8, scale: 0.8 }, oldBones()),
  );

export const waystone = vignette('dusk', twoRoads);
