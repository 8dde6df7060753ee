import { dots, layers, place, shadow, type Svg, zigzag } from '@/art/kit';
import { palette } from '@/art/palette';
import type { Figure } from '../figure';
import { bastShoe, claw, fist, roundEye, teeth } from '../parts/anatomy';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { patch, plaid, strands, tatters } from '../parts/textures';

const SKIN = '#CDB79A';
const HAIR = '#45393C';

const legs = (): Svg =>
  layers(
    tapered('-6,-62 -14,-34 -10,-10', [6, 5, 4], SKIN),
    tapered('22,-62 26,-34 26,-20', [6, 5, 4], SKIN),
    piece('-4,-12! -20,-10 -38,0! -2,0!', SKIN, stroke('M-26 -5l-2 5M-19 -7l-2 7')),
    place({ x: 26, scale: 0.8 }, bastShoe()),
  );

const sack = (): Svg =>
  layers(
    piece(
      '14,-186! 46,-196 76,-168 82,-124 56,-104 30,-126',
      palette.lightWood,
      plaid({ x: 12, y: -198, width: 72, height: 96 }, 6),
      shadow('62,-190! 62,-130 44,-100! 90,-100! 90,-190!'),
    ),
    place({ x: 60, y: -140, scale: 0.9, turn: 20 }, patch(palette.plum)),
    place(
      { x: 58, y: -192, turn: 20 },
      stroke('M-8 -2v-10a8 8 0 0 1 16 0v10', 5),
      stroke('M-8 -2v-10a8 8 0 0 1 16 0v10', 2.6, palette.steel),
    ),
  );

const dress = (): Svg =>
  layers(
    piece(
      `-26,-174 0,-192 30,-180 36,-126 ${tatters({ x: 52, y: -42 }, { x: -40, y: -46 }, 6, 16)} -24,-118`,
      '#5F6670',
      strands({ x: -40, y: -180, width: 94, height: 136 }, 0, palette.cream),
      shadow('18,-190! 22,-110 26,-36! 60,-36! 60,-190!'),
    ),
    place({ x: -14, y: -84, scale: 0.9, turn: -12 }, patch(palette.darkRed)),
    place({ x: 24, y: -98, scale: 0.7, turn: 16 }, patch(palette.ochre)),
    trim('-25,-122 6,-117 37,-124', 3, palette.lightWood, palette.darkWood),
    stroke('M-4 -118q-6 14 2 28', 2, palette.lightWood),
    tapered('22,-166 26,-132 0,-142', [7, 5, 4], SKIN),
    stroke('M32 -184L-2 -146', 2.4, palette.darkWood),
    place({ x: -2, y: -144, scale: 0.62, flip: true }, fist(SKIN)),
  );

const head = (): Svg =>
  place(
    { x: -18, y: -204, scale: 1.1, turn: -8 },
    piece(
      '-26,-18 -8,-36 20,-32 36,-6 38,34 32,62! 24,38! 18,54! 10,26 -20,24! -28,54! -32,30! -38,42! -35,6',
      HAIR,
      strands({ x: -38, y: -30, width: 78, height: 90 }, 0, palette.stone),
    ),
    piece('-24,-12 -4,-25 18,-14 20,10 4,30 -12,34! -22,14', SKIN, stroke('M-18 8q14 8 28 0', 0.8)),
    detail(
      '-21,-5! -4,-17 14,-5! -4,6',
      palette.cream,
      place({ x: -6, y: -5 }, roundEye(8.5, '#E08A3C')),
    ),
    stroke('-23,-12 -4,-15 16,-18', 3.2),
    detail('-7,7! -17,16 -4,16', SKIN),
    detail('-15,23! -4,20 8,22! 0,27 -10,28', palette.ink),
    teeth({ x: -10, y: 21 }, { x: 2, y: 21 }, 2, 4),
    piece(
      '-30,-16! -14,-38 14,-40 32,-18! 4,-27',
      palette.darkRed,
      dots({ x: -30, y: -40, width: 64, height: 26 }, 7, 1.2, palette.cream),
    ),
    detail('28,-22! 48,-30! 42,-18! 50,-6! 30,-14!', palette.darkRed),
  );

const crackedJug = (): Svg =>
  layers(
    piece(
      '-7,-20! 7,-20! 6,-12 14,0 8,16! -8,16! -14,0 -6,-12',
      palette.ochre,
      stroke(zigzag(-14, 0, 28, 3), 1.2, palette.cream),
      stroke('M2 -20l-3 10l5 6l-4 8'),
    ),
    detail('-4,22! 0,30 -4,33 -7,30', palette.lightWater),
  );

const arm = (): Svg =>
  layers(
    tapered('-20,-168 -44,-130 -72,-146', [8, 5, 4], SKIN),
    stroke('M-90 -140v18', 1.2),
    place({ x: -90, y: -104 }, crackedJug()),
    place({ x: -72, y: -146, scale: 0.85, turn: 14 }, claw(SKIN)),
  );

export const likho: Figure = {
  face: { x: -20, y: -204, radius: 44 },
  parts: [
    { role: 'tail', pivot: { x: 20, y: -176 }, extent: [11, -217, 86, -101], draw: sack },
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-41, -72, 39, 3], draw: legs },
    { role: 'arm', pivot: { x: -20, y: -168 }, extent: [-108, -180, -8, -69], draw: arm },
    { role: 'body', pivot: { x: 4, y: -56 }, extent: [-43, -195, 55, -39], draw: dress },
    { role: 'head', pivot: { x: -8, y: -180 }, extent: [-58, -253, 38, -138], draw: head },
  ],
};
