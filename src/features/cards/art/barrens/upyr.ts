import { fill, layers, mirrored, oval, place, puff, shadow, type Svg } from '@/art/kit';
import { darken, palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import type { Figure } from '../figure';
import { claw, slitEye, teeth } from '../parts/anatomy';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { fur, tatters } from '../parts/textures';

const SKIN = '#AEB4BE';
const SHROUD = '#E4DEC8';

const foot = (x: number): Svg =>
  piece(
    `${x + 8},-14! ${x - 8},-12 ${x - 28},0! ${x + 10},0!`,
    SKIN,
    stroke(`M${x - 16} -6l-2 6M${x - 9} -7l-2 7`),
  );

const legs = (): Svg =>
  layers(
    tapered('4,-76 -24,-50 -12,-12', [12, 8, 5], darken(SKIN, 0.15)),
    tapered('30,-76 26,-44 50,-12', [13, 8, 5], SKIN),
    foot(-12),
    foot(50),
  );

const coffinLid = (): Svg =>
  place(
    { x: 46, y: -122, turn: 24 },
    piece(
      '-16,-84! 16,-84! 32,-44! 20,70! -20,70! -32,-44!',
      palette.darkWood,
      stroke('M-10 -84V70M10 -84V70', 0.9),
      fur({ x: -30, y: -84, width: 60, height: 150 }, 0),
      stroke('M-32 -46h64M-24 44h48', 4, palette.stone),
    ),
    place(
      { x: 12, y: -84, scale: 0.6 },
      detail(puff({ x: 0, y: 0, radiusX: 22, radiusY: 9 }, seededRandom('grave')), palette.sage),
    ),
  );

const shroud = (): Svg =>
  layers(
    piece(
      `-38,-138 -10,-170 28,-164 50,-124 ${tatters({ x: 58, y: -52 }, { x: -26, y: -60 }, 6, 14)} -24,-104`,
      SHROUD,
      stroke('M10 -156q14 50 8 96M28 -150q16 44 12 90', 0.8),
      fill('-30,-70 0,-84 30,-72 62,-80! 62,-40! -30,-40!', palette.darkWood, 0.3),
      shadow('26,-170! 34,-110 32,-46! 64,-46! 64,-170!'),
      detail(
        '-18,-128 4,-132 8,-112 -8,-100! -20,-110',
        SKIN,
        stroke('M-18 -122l22 -3M-18 -115l24 -3M-14 -108l18 -3'),
      ),
    ),
    trim('-25,-94 14,-92 55,-100', 3, palette.darkRed, palette.cream),
  );

const farArm = (): Svg =>
  layers(
    tapered('-26,-136 -52,-100 -78,-104', [8, 5, 4], darken(SKIN, 0.15)),
    place({ x: -78, y: -104, scale: 0.85, turn: -14 }, claw(darken(SKIN, 0.15))),
  );

const head = (): Svg =>
  place(
    { x: -42, y: -160, scale: 1.08, turn: -10 },
    mirrored(piece('18,-8! 44,-28! 36,0 20,10!', SKIN, fill('24,-4! 38,-19! 32,0', palette.mauve))),
    piece(
      '-22,-14 -10,-30 12,-30 23,-14 20,12 8,34 -10,34 -20,12',
      SKIN,
      fill(oval(-12, -2, 10, 9) + oval(9, -2, 10, 9), palette.plum, 0.55),
      stroke('M-10 -20q8 -3 18 0M-8 -15q7 -3 14 0', 0.8),
    ),
    stroke('M-2 -30q-2 -10 6 -14M6 -30q2 -8 10 -9M-9 -29q-6 -6 -4 -12', 1.2),
    place({ x: -2, y: -3, scale: 0.74 }, mirrored(place({ x: 14 }, slitEye('#F0745A')))),
    fill('-6,9! -3,3! 1,9!', palette.ink),
    detail('-15,14! -2,13 12,14! 7,28 -9,28', palette.darkRed),
    teeth({ x: -8, y: 14 }, { x: 5, y: 14 }, 3, 4),
    place({ x: -2 }, mirrored(detail('6,13! 9,29! 12,14!', palette.cream))),
  );

const nearArm = (): Svg =>
  layers(
    tapered('6,-144 -14,-106 -44,-78', [9, 6, 4], SKIN),
    piece(`-6,-152 16,-154 ${tatters({ x: 8, y: -108 }, { x: -20, y: -120 }, 3, 6)}`, SHROUD),
    place({ x: -44, y: -78, scale: 0.95, turn: -18 }, claw(SKIN)),
    trim('-42,-88 -32,-79', 3, palette.stone, palette.ink),
  );

export const upyr: Figure = {
  face: { x: -44, y: -162, radius: 46 },
  parts: [
    { role: 'tail', pivot: { x: 30, y: -100 }, extent: [-4, -208, 106, -47], draw: coffinLid },
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-43, -93, 63, 3], draw: legs },
    { role: 'arm', pivot: { x: -26, y: -136 }, extent: [-115, -148, -14, -77], draw: farArm },
    { role: 'body', pivot: { x: 16, y: -70 }, extent: [-41, -175, 61, -49], draw: shroud },
    { role: 'guard', pivot: { x: 6, y: -146 }, extent: [-84, -161, 19, -47], draw: nearArm },
    { role: 'head', pivot: { x: -26, y: -144 }, extent: [-97, -210, 2, -118], draw: head },
  ],
};
