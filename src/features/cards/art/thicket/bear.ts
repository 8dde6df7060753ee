import { disc, each, fill, layers, oval, place, repeat, shadow, type Svg } from '@/art/kit';
import { darken, palette } from '@/art/palette';
import type { Figure } from '../figure';
import { glare, teeth } from '../parts/anatomy';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { fur, shaggy, strands } from '../parts/textures';

const FUR = '#7E5535';
const DARK = darken(FUR, 0.25);

const claws = (): Svg =>
  repeat(4, (index) =>
    detail(`${index * 8 - 15},0! ${index * 9 - 21},-17! ${index * 8 - 8},-2!`, palette.cream),
  );

const legs = (): Svg =>
  layers(
    piece(
      '-42,-62! -12,-62! -21,-30 -22,0! -33,0! -34,-30',
      palette.lightWood,
      strands({ x: -42, y: -60, width: 30, height: 60 }),
      stroke('M-36 -8h16', 3, palette.steel),
    ),
    piece(shaggy('-50,-100 -10,-104 -4,-70 -26,-54 -50,-66', 3), DARK),
    trim('-45,-56 -27,-52 -9,-58', 4, palette.cinnabar, palette.cream),
    piece(
      shaggy('14,-100 60,-104 68,-56 56,-22 26,-22 16,-56', 4),
      FUR,
      fur({ x: 14, y: -100, width: 56, height: 80 }),
    ),
    piece('8,0! 12,-16 34,-26 58,-22 62,0!', FUR),
    place({ x: 13, y: -7, scale: 0.55, turn: -85 }, claws()),
  );

const trunk = (): Svg =>
  layers(
    piece(
      shaggy('-40,-200 6,-222 52,-200 72,-150 74,-100 46,-68 -10,-66 -54,-90 -60,-150', 5),
      FUR,
      fill(oval(-18, -122, 34, 46), palette.wood),
      fur({ x: -60, y: -220, width: 136, height: 156 }, 3),
      shadow('36,-222! 50,-140 26,-60! 84,-60! 84,-222!'),
    ),
    trim('-58,-110 -26,-96 20,-94 74,-110', 6, palette.cinnabar, palette.cream),
    detail(
      '30,-96! 42,-96! 52,-56! 36,-54!',
      palette.cinnabar,
      stroke('M34 -62l18 -2M34 -68l16 -2', 1.6, palette.cream),
    ),
  );

const crutchArm = (): Svg =>
  layers(
    tapered(
      '-70,-150 -76,-70 -80,-4',
      [5, 4],
      palette.cream,
      stroke('M-76 -120h6M-74 -100h6M-82 -78h7M-78 -52h6M-84 -26h7', 2),
    ),
    tapered('-88,-156 -70,-150 -52,-158', [4, 5, 4], palette.cream),
    tapered(
      '-40,-180 -76,-152 -80,-118',
      [20, 16, 13],
      DARK,
      fur({ x: -96, y: -190, width: 70, height: 80 }),
    ),
    place({ x: -80, y: -112, scale: 0.7, turn: 185 }, claws()),
  );

const head = (): Svg =>
  place(
    { x: -28, y: -214, scale: 1.1, turn: -8 },
    each([-20, 26], (x) => disc(x, -30, 12, FUR, 1.8) + disc(x, -29, 6, palette.blush)),
    piece(
      shaggy('0,-34 30,-24 40,4 26,30 -6,34 -30,18 -32,-14', 3),
      FUR,
      fur({ x: -30, y: -34, width: 70, height: 66 }),
    ),
    piece('-36,10! 4,10! 0,32 -16,42 -30,36', palette.lightWood),
    detail(
      '-33,12! -2,12! -6,28 -17,35 -28,30',
      palette.darkRed,
      fill(oval(-17, 33, 8, 6), palette.blush),
    ),
    teeth({ x: -34, y: 15 }, { x: -2, y: 15 }, 4, 8),
    piece('-10,-10 -32,-6 -44,4 -38,16 -18,16 4,14 4,2', palette.lightWood),
    detail('-46,-2 -30,-4 -32,6 -41,8', palette.ink),
    place({ x: -6, y: -13, scale: 0.72 }, glare(DARK)),
  );

const paw = (): Svg =>
  layers(
    tapered(
      '40,-182 76,-190 76,-232',
      [22, 18, 15],
      FUR,
      fur({ x: 20, y: -246, width: 80, height: 86 }),
    ),
    place({ x: 76, y: -242 }, claws()),
    detail(oval(75, -228, 9, 8), palette.blush),
    each([66, 75, 84], (x) => disc(x, -240, 3, palette.blush, 0.8)),
  );

export const bear: Figure = {
  face: { x: -34, y: -212, radius: 50 },
  parts: [
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-57, -110, 75, 6], draw: legs },
    { role: 'guard', pivot: { x: -40, y: -180 }, extent: [-99, -204, -16, 4], draw: crutchArm },
    { role: 'body', pivot: { x: 6, y: -80 }, extent: [-69, -225, 84, -52], draw: trunk },
    { role: 'arm', pivot: { x: 40, y: -182 }, extent: [14, -261, 100, -156], draw: paw },
    { role: 'head', pivot: { x: -16, y: -190 }, extent: [-81, -267, 23, -162], draw: head },
  ],
};
