import { disc, fill, layers, mirrored, oval, place, scales, shadow, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';
import type { Figure } from '../figure';
import { bastShoe, roundEye } from '../parts/anatomy';
import { detail, piece, stroke, tapered } from '../parts/pieces';
import { fur, shaggy } from '../parts/textures';

const FUR = '#C79A55';

const feet = (): Svg =>
  layers(
    tapered('-14,-34 -20,-20 -18,-12', [5, 4], palette.darkWood),
    tapered('16,-34 22,-22 22,-12', [5, 4], palette.darkWood),
    place({ x: -18, scale: 0.62 }, bastShoe()),
    place({ x: 24, scale: 0.62 }, bastShoe()),
  );

const tail = (): Svg =>
  layers(
    tapered('38,-50 58,-52 64,-70', [4, 2], palette.darkWood),
    place(
      { x: 64, y: -70, turn: 10 },
      detail(
        '0,2! -9,-12 0,-30! 9,-12',
        palette.wood,
        scales({ x: -10, y: -30, width: 20, height: 32 }, 3),
      ),
    ),
  );

const ears = (): Svg =>
  mirrored(
    piece(
      '30,-96! 48,-118 66,-122! 60,-100 40,-80!',
      FUR,
      fill('38,-92! 59,-115! 52,-98', palette.blush),
    ),
  );

const acornCap = (): Svg =>
  place(
    { x: 4, y: -110, turn: 10 },
    tapered('0,-16 2,-26 8,-30', [3, 2], palette.darkWood),
    place(
      { x: 6, y: -26, turn: 60 },
      detail(
        '0,0! -7,-8 -4,-13 -9,-20 0,-32! 8,-20 4,-13 7,-8',
        palette.moss,
        stroke('M0 0v-26', 0.7),
      ),
    ),
    piece(
      '-30,2! -22,-14 0,-20 22,-14 30,2! 0,5',
      palette.darkWood,
      scales({ x: -32, y: -20, width: 64, height: 26 }, 4, palette.sand),
    ),
  );

const body = (): Svg =>
  layers(
    ears(),
    piece(
      shaggy('0,-114 32,-102 46,-70 36,-38 0,-26 -36,-38 -46,-70 -32,-102', 4),
      FUR,
      fur({ x: -46, y: -112, width: 92, height: 86 }),
      detail(oval(-8, -74, 30, 26), palette.skin),
      shadow('26,-112! 30,-60 10,-20! 56,-20! 56,-112!'),
    ),
    disc(-31, -68, 8, palette.blush, 1),
    disc(12, -68, 9, palette.blush, 1),
    place({ x: -21, y: -86 }, roundEye(7.5)),
    place({ x: 1, y: -86 }, roundEye(8.5)),
    stroke('M-29 -98l12 2M-4 -97l14 -3', 2.2),
    detail(oval(-12, -61, 9, 11), palette.darkRed, fill(oval(-12, -51, 7, 6), palette.blush)),
    disc(-12, -77, 3.5, palette.darkWood, 1),
    acornCap(),
  );

const hands = (): Svg =>
  layers(
    tapered('30,-54 16,-42 4,-52', [6, 5], FUR),
    detail('6,-46 -2,-52 -1,-68 5,-70 10,-58', palette.skin, stroke('M0 -62l7 2M0 -56l8 2')),
    tapered('-38,-50 -40,-42 -30,-50', [5, 5], FUR),
    detail(
      '-28,-46 -36,-54 -34,-68 -28,-69 -24,-56',
      palette.skin,
      stroke('M-35 -61l8 -1M-34 -55l8 -1'),
    ),
    stroke('M-54 -72q-6 10 0 20M-62 -78q-9 16 0 32', 1.8, palette.darkWood),
  );

export const auka: Figure = {
  face: { x: -4, y: -82, radius: 48 },
  parts: [
    { role: 'tail', pivot: { x: 38, y: -50 }, extent: [30, -102, 77, -42], draw: tail },
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-38, -43, 35, 3], draw: feet },
    { role: 'head', pivot: { x: 0, y: -34 }, extent: [-69, -152, 69, -16], draw: body },
    { role: 'guard', pivot: { x: 10, y: -44 }, extent: [-69, -81, 40, -33], draw: hands },
  ],
};
