import { layers, limb, oval, place, puff, rosette, shadow, type Svg, union } from '@/art/kit';
import { palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import type { Figure } from '../figure';
import { glare, plume } from '../parts/anatomy';
import { detail, piece, stroke, tapered } from '../parts/pieces';
import { strands } from '../parts/textures';

const BARK = '#8A6540';

const roots = (): Svg =>
  layers(
    union(
      [
        '-26,-44 -46,-24 -48,-10 -70,-2',
        '26,-44 44,-26 48,-10 72,-2',
        '-8,-40 -14,-16 -28,-2',
        '12,-40 16,-16 30,-2',
      ].map((root) => limb(root, [16, 10, 2])),
      BARK,
    ),
    stroke('M-38 -30q-8 10 -8 20M36 -32q8 10 8 22'),
  );

const honeyFungus = (): Svg =>
  layers(
    detail('-2,0! -2,-14! 2,-14! 3,0!', palette.cream),
    detail('-10,-12! -5,-20 5,-20 10,-12!', palette.gold),
  );

const trunk = (): Svg =>
  layers(
    piece(
      '-44,-140! 42,-146! 44,-90 54,-36! 34,-26 18,-34! 0,-24 -18,-34! -34,-26 -52,-36! -44,-90',
      BARK,
      strands({ x: -50, y: -140, width: 106, height: 116 }),
      shadow('22,-150! 28,-80 24,-20! 60,-20! 60,-150!'),
    ),
    piece('22,-146! 28,-172! 34,-158! 40,-178! 43,-142!', BARK),
    piece(
      oval(-1, -142, 43, 12),
      palette.lightWood,
      stroke(oval(-2, -142, 31, 8) + oval(-3, -142, 19, 5) + oval(-3, -142, 7, 2), 0.8),
    ),
    place(
      { x: -10, y: -144, turn: 24 },
      tapered('0,-8 46,-66', [3, 3.5], palette.wood),
      detail('-16,2! -8,-20! 12,-20! 10,-8 14,2!', palette.steel),
    ),
    place({ x: -8, y: -102, scale: 1.1 }, glare(palette.moss)),
    piece(
      '-32,-66! -22,-76! -14,-70! -6,-78! 4,-70! 16,-74! 14,-54! 4,-58! -6,-50! -16,-57! -26,-52!',
      palette.ink,
    ),
    tapered('-8,-96 -18,-88 -28,-88', [6, 4], palette.wood),
    detail(puff({ x: 26, y: -40, radiusX: 24, radiusY: 9 }, seededRandom('stump')), palette.moss),
    place({ x: 45, y: -62, turn: 50 }, honeyFungus()),
    place({ x: 46, y: -54, scale: 0.7, turn: 80 }, honeyFungus()),
  );

const branch = (): Svg =>
  layers(
    union(
      [
        limb('40,-106 66,-110 76,-136', [9, 6, 4]),
        limb('76,-134 68,-154', [4, 1]),
        limb('76,-134 88,-154', [4, 1]),
        limb('72,-124 92,-130', [3, 1]),
      ],
      BARK,
    ),
    place({ x: 88, y: -153, scale: 0.3, turn: 30 }, plume(70, palette.moss, palette.green)),
  );

const lidShield = (): Svg =>
  layers(
    tapered('-40,-92 -64,-76', [9, 7], BARK),
    place(
      { x: -70, y: -72, turn: -8 },
      piece(oval(0, 0, 26, 38), palette.darkWood),
      detail(oval(-3, 0, 22, 34), palette.lightWood, stroke('M-14 -36v72M-3 -36v72M8 -36v72', 0.8)),
      rosette(-3, 0, 15, { petal: palette.cinnabar, heart: palette.gold }),
    ),
  );

export const stump: Figure = {
  face: { x: -6, y: -102, radius: 50 },
  parts: [
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-76, -64, 78, 4], draw: roots },
    { role: 'arm', pivot: { x: 40, y: -106 }, extent: [27, -174, 101, -93], draw: branch },
    { role: 'body', pivot: { x: 0, y: -34 }, extent: [-55, -193, 66, -21], draw: trunk },
    { role: 'guard', pivot: { x: -40, y: -92 }, extent: [-99, -113, -27, -31], draw: lidShield },
  ],
};
