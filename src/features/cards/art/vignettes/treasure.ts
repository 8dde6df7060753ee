import { each, fill, layers, place, repeat, scales, type Svg } from '@/art/kit';
import { crystalCluster } from '@/art/nature/crystal';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { palette } from '@/art/palette';
import { piece } from '../parts/pieces';
import { crown, sparkle } from '../parts/things';
import { greatChest } from '@/art/items/greatChest';
import { vignette } from './frame';

const hoard = (): Svg =>
  layers(
    place(
      { y: -46 },
      repeat(13, (index) =>
        place({ turn: index * 15 - 90 }, fill('0,0! -7,-104! 7,-104!', palette.cream, 0.5)),
      ),
    ),
    piece(
      '-86,2! -56,-14 0,-20 56,-14 86,2!',
      palette.gold,
      scales({ x: -86, y: -22, width: 172, height: 26 }, 4),
    ),
    place({ y: -52, scale: 1.7 }, greatChest.draw()),
    place({ x: -68, y: -8, scale: 0.7, turn: -18 }, crown()),
    place({ x: 70, y: -8, turn: 10 }, crystalCluster(palette.cinnabar)),
    place({ x: -104, y: 2, scale: 0.7 }, flyAgaric()),
    each(
      [
        [-66, -84],
        [62, -100],
        [78, -58],
      ] as const,
      ([x, y]) => place({ x, y }, sparkle(palette.cream)),
    ),
  );

export const treasure = vignette('day', hoard);
