import { dots, each, fill, layers, place, type Svg, tube } from '@/art/kit';
import { cloud } from '@/art/nature/cloud';
import { reeds } from '@/art/nature/reeds';
import { palette } from '@/art/palette';
import { roundEye, teeth } from '../parts/anatomy';
import { detail, piece, stroke } from '../parts/pieces';
import { crown } from '../parts/things';
import { vignette } from '../vignettes/frame';
import { IRON, ripples } from './props';

const BODY = '0,-30 14,-58 8,-84 -12,-100';

const head = (): Svg =>
  layers(
    detail('-4,4! -34,12! -30,17 4,14!', palette.sky),
    teeth({ x: -34, y: 2 }, { x: -10, y: 3 }, 5, 4),
    piece('10,-14! -10,-12 -38,-4 -38,2! -6,4! 2,15! 12,4', palette.moss),
    place({ x: -8, y: -5 }, roundEye(4.4)),
    place({ x: 0, y: -13, scale: 0.55, turn: 6 }, crown()),
  );

const fin = (): Svg =>
  detail('0,-6! 20,-10 22,4 0,8!', palette.cinnabar, stroke('M0 -2l20 -4M0 3l22 0', 0.8));

const fish = (): Svg =>
  layers(
    place({ x: 24, y: -64, turn: -10 }, fin()),
    piece(
      tube(BODY, [11, 16, 16, 14]),
      palette.moss,
      dots({ x: -24, y: -116, width: 60, height: 90 }, 8, 1.6, palette.sky),
      fill(tube(BODY, [11, 16, 16, 14], [-0.35, -1]), palette.sky),
    ),
    place({ x: 2, y: -72, turn: 150, scale: 0.8 }, fin()),
    place({ x: -14, y: -100, turn: 14 }, head()),
  );

const river = (): Svg =>
  detail('-160,-30! -60,-34 60,-33 160,-30! 160,-8! 60,-12 -60,-8 -160,-4!', palette.lightWater);

const pikeInThePail = (): Svg =>
  layers(
    place({ x: 66, y: -118, scale: 0.42 }, cloud()),
    ripples(-84, -22, 4),
    ripples(40, -24, 3),
    place({ x: -86, y: -2, scale: 0.6 }, reeds()),
    place({ x: 88, y: -4, scale: 0.7 }, reeds(1)),
    place({ x: 4, y: 4 }, fish()),
    piece(
      '-26,-32! 32,-32! 26,10! -20,10!',
      palette.lightWood,
      stroke('M-12 -32v42M3 -32v42M18 -32v42', 0.8),
      stroke('M-26 -23h60M-26 1h60', 3.4, IRON),
    ),
    stroke('M-25 -28q28 36 56 0', 1.8),
    each(
      [
        [-36, -44, -30],
        [-46, -30, -60],
        [44, -42, 36],
        [52, -26, 66],
      ] as const,
      ([x, y, turn]) => place({ x, y, turn }, detail('0,7! -3.4,-2 0,-6 3.4,-2', palette.shallows)),
    ),
  );

export const pike = vignette('day', pikeInThePail, river);
