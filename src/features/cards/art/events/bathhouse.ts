import { gable } from '@/art/buildings/gable';
import { logWall } from '@/art/buildings/logWall';
import { shutteredWindow } from '@/art/buildings/window';
import { box, disc, layers, mirrored, oval, place, puff, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import { roundEye } from '../parts/anatomy';
import { detail, piece, stroke, tapered } from '../parts/pieces';
import { shaggy, strands } from '../parts/textures';
import { vignette } from '../vignettes/frame';
import { GREY } from './folk';
import { moon, pail } from './props';

const whisk = (): Svg =>
  layers(
    tapered('0,6 0,-14', [2, 3], palette.wood),
    piece(
      puff({ x: 0, y: -26, radiusX: 11, radiusY: 16 }, seededRandom('whisk')),
      palette.moss,
      stroke('M0 -10v-26M0 -12l-6 -18M0 -12l6 -18', 0.8),
    ),
  );

const bannik = (): Svg =>
  layers(
    piece(
      shaggy('-20,-14 0,-26 20,-14 22,20 4,56 -20,24', 4),
      GREY,
      strands({ x: -20, y: 8, width: 44, height: 48 }),
    ),
    detail(oval(0, -3, 16, 12), palette.blush),
    mirrored(place({ x: 7.5, y: -5 }, roundEye(5)), detail('1,-9! 16,-17! 15,-9', GREY)),
    detail(oval(0, 4, 4.5, 5.5), palette.cinnabar),
  );

const steam = (x: number, y: number, radiusX: number): Svg =>
  detail(
    puff({ x, y, radiusX, radiusY: radiusX / 2, bumps: 9 }, seededRandom('steam', x)),
    palette.cream,
  );

const lastSteam = (): Svg =>
  layers(
    place({ x: -84, y: -124 }, moon()),
    place({ y: 2 }, logWall({ width: 136, height: 80, colour: palette.darkWood })),
    place(
      { y: -78 },
      gable({ width: 140, height: 46, planks: palette.wood, boards: palette.lightWood }),
    ),
    place({ x: -38, y: -42, scale: 1.2 }, shutteredWindow(palette.fir)),
    piece(
      box(-2, -68, 50, 70),
      palette.gold,
      place({ x: 18, y: -42, turn: -12, scale: 0.9 }, bannik()),
    ),
    piece('48,-68! 36,-62! 36,10! 48,2!', palette.wood),
    place({ x: -8, y: -14, turn: -24, scale: 0.9 }, whisk(), disc(0, 0, 5.5, palette.blush, 1.4)),
    steam(56, -78, 17),
    steam(78, -100, 21),
    steam(64, -126, 13),
    place({ x: 78, y: 8 }, pail()),
    place({ x: -50, y: 10, scale: 0.8 }, pail()),
  );

export const bathhouse = vignette('night', lastSteam);
