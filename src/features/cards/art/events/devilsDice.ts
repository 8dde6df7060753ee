import { arch } from '@/art/buildings/door';
import { box, disc, layers, place, repeat, scaleInk, shadow, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';
import { figureOf } from '../figures';
import { detail, piece, stroke, tapered } from '../parts/pieces';
import { plaid } from '../parts/textures';
import { die, purse } from '../parts/things';
import { vignette } from '../vignettes/frame';
import { IRON } from './props';

const sail = (): Svg =>
  layers(
    detail(box(0, -54, 15, 42), palette.cream, plaid({ x: 0, y: -54, width: 15, height: 42 }, 6)),
    tapered('0,0 0,-56', [1.6, 1.2], palette.darkWood),
  );

const mill = (): Svg =>
  layers(
    piece(
      '-30,0! -19,-74! 19,-74! 30,0!',
      palette.wood,
      stroke(
        repeat(9, (log) => `M-30 ${-8 * (log + 1)}h60`),
        0.8,
      ),
      shadow(box(12, -74, 20, 74)),
    ),
    piece('-25,-72! 0,-98! 25,-72!', palette.darkRed),
    detail(arch(16, 24), palette.gold),
    place(
      { y: -74 },
      repeat(4, (index) => place({ turn: 38 + index * 90 }, sail())),
      disc(0, 0, 4.5, palette.gold, 1.2),
    ),
  );

const barrel = (): Svg =>
  piece(
    '-20,0! -24,-18 -20,-36! 20,-36! 24,-18 20,0!',
    palette.wood,
    stroke('M-9 -36v36M4 -36v36M15 -36v36', 0.8),
    stroke('M-24 -28h48M-24 -8h48', 3, IRON),
  );

const gameAtTheMill = (): Svg =>
  layers(
    disc(66, -92, 42, palette.sky),
    place({ x: -66, y: -16 }, mill()),
    place({ x: 72, y: 6, scale: 0.78 }, scaleInk(figureOf('imp').draw(), 0.9)),
    place({ x: -6, y: 10 }, barrel()),
    place({ x: -16, y: -36 }, die(5)),
    place({ x: -2, y: -62, turn: 28, scale: 0.9 }, die(3)),
    place({ x: -46, y: -3, scale: 0.9 }, purse()),
  );

export const devilsDice = vignette('night', gameAtTheMill);
