import { disc, dots, each, layers, place, puff, shadow, type Svg, tube } from '@/art/kit';
import { palette } from '@/art/palette';
import { face } from '@/art/people/face';
import { seededRandom } from '@/core/random';
import type { Figure } from '../figure';
import { boot, fist, plume } from '../parts/anatomy';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { fur, strands } from '../parts/textures';

const cape = (): Svg =>
  piece(
    '-4,-200 -40,-198 -72,-176 -106,-176! -92,-154 -100,-130! -68,-130 -50,-112! -10,-140',
    palette.gold,
    dots({ x: -110, y: -200, width: 110, height: 90 }, 12, 1.8, palette.cinnabar),
    stroke('M-24 -186Q-60 -160 -92 -152M-20 -170Q-44 -146 -66 -132'),
    shadow('0,-190! -70,-110! 0,-110!'),
  );

const legs = (): Svg =>
  layers(
    tapered(
      '-8,-104 -28,-70 -54,-44',
      [15, 13, 9],
      palette.cinnabar,
      strands({ x: -66, y: -100, width: 70, height: 60 }, -20, palette.cream),
    ),
    tapered(
      '14,-104 48,-82 44,-42',
      [15, 14, 10],
      palette.cinnabar,
      strands({ x: 10, y: -104, width: 56, height: 64 }, 8, palette.cream),
    ),
    place({ x: -68, y: -4, scale: 0.86, turn: 22 }, boot(palette.ochre)),
    place({ x: 44, scale: 0.88 }, boot(palette.ochre)),
  );

const quiver = (): Svg =>
  place(
    { x: -34, y: -140, scale: 0.9, turn: -62 },
    each([-7, 0, 7], (x) =>
      place({ x, y: -34, scale: 0.5, turn: x * 2 }, plume(60, palette.cream, palette.cinnabar)),
    ),
    piece('-11,-38! 11,-38! 8,34 -8,34', palette.darkRed, trim('-12,-32 12,-32', 4, palette.gold)),
  );

const kaftan = (): Svg =>
  layers(
    quiver(),
    piece(
      '-20,-196 10,-204 38,-192 36,-160 26,-134! 44,-110 54,-88! 14,-82 -14,-84 -48,-96! -30,-114 -20,-134! -24,-164',
      palette.green,
      dots({ x: -50, y: -200, width: 110, height: 120 }, 11, 1.5, palette.gold),
      shadow('-50,-200! -8,-200! -6,-130 -18,-80! -50,-80!'),
      trim('-50,-99 -16,-88 16,-86 56,-92', 4.5, palette.gold),
      trim('18,-200 18,-160 12,-132 22,-86', 3.5, palette.gold),
      stroke('M8 -182h20M8 -171h20M7 -160h20', 2.4, palette.gold),
    ),
    detail(tube('-16,-132 -34,-126 -50,-130 -60,-120', [4, 5, 3]), palette.cinnabar),
    trim('-21,-135 2,-132 27,-135', 5.5, palette.cinnabar, palette.gold),
  );

export const cap = (): Svg =>
  layers(
    place({ x: -12, y: -36, scale: 0.8, turn: -42 }, plume(62, palette.cream, palette.cinnabar)),
    piece(
      '-24,-22! -24,-40 -8,-52 12,-46 24,-24!',
      palette.cinnabar,
      shadow('-30,-50! -8,-50! -12,-20! -30,-20!'),
    ),
    piece(
      '-28,-14 -26,-27 0,-29 27,-29 28,-18 0,-17',
      palette.darkWood,
      fur({ x: -28, y: -34, width: 56, height: 16 }, 2, palette.sand),
    ),
    disc(-12, -23, 4, palette.gold, 1),
  );

const head = (): Svg =>
  place(
    { x: 12, y: -220, turn: 4 },
    detail(puff({ x: -12, y: -2, radiusX: 18, radiusY: 20 }, seededRandom('curls')), palette.gold),
    face({ hair: palette.gold, hairstyle: 'bowl' }),
    stroke('M5 11q-6 2 -10 -2M7 11q6 1 9 -3', 1.8, palette.ochre),
    cap(),
  );

export const bow = (): Svg =>
  place(
    { x: 84, y: -160, turn: 6 },
    stroke('M-16 -66V66', 0.9),
    tapered(
      '-14,-72 -16,-62 2,-36 0,0 2,36 -16,62 -14,72',
      [1.5, 4, 4, 1.5],
      palette.cinnabar,
      stroke('M-6 -38h14M-6 -30h14M-6 30h14M-6 38h14', 2, palette.gold),
    ),
  );

const bowArm = (): Svg =>
  layers(
    tapered(
      '28,-184 52,-164 76,-160',
      [12, 10, 8],
      palette.green,
      dots({ x: 20, y: -196, width: 60, height: 50 }, 11, 1.5, palette.gold),
    ),
    trim('71,-169 70,-151', 3.5, palette.gold),
    bow(),
    place({ x: 84, y: -160, scale: 0.85 }, fist()),
  );

const sabre = (): Svg =>
  layers(
    piece(
      '-4,-12! -7,-50 -2,-84 14,-108! 10,-78 5,-48 4,-12!',
      '#E4E9E4',
      stroke('0,-14 -1,-50 4,-82', 0.8),
    ),
    tapered('0,-10 0,16', [3, 3], palette.darkRed),
    tapered('-14,-9 0,-13 14,-15', [2.5, 3.5, 2.5], palette.gold),
    disc(0, 17, 4.5, palette.gold, 1.2),
  );

const swordArm = (): Svg =>
  layers(
    tapered(
      '-14,-184 -44,-180 -56,-204',
      [13, 11, 8],
      palette.green,
      dots({ x: -70, y: -214, width: 70, height: 50 }, 11, 1.5, palette.gold),
    ),
    trim('-64,-200 -47,-206', 3.5, palette.gold),
    place({ x: -57, y: -214, scale: 0.85, turn: 8 }, sabre(), fist()),
  );

export const alyosha: Figure = {
  face: { x: 12, y: -226, radius: 40 },
  parts: [
    { role: 'tail', pivot: { x: -6, y: -192 }, extent: [-109, -207, 1, -109], draw: cape },
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-83, -123, 79, 5], draw: legs },
    { role: 'guard', pivot: { x: 28, y: -184 }, extent: [12, -238, 98, -84], draw: bowArm },
    { role: 'body', pivot: { x: 2, y: -100 }, extent: [-93, -207, 57, -79], draw: kaftan },
    { role: 'head', pivot: { x: 10, y: -198 }, extent: [-31, -298, 47, -190], draw: head },
    { role: 'arm', pivot: { x: -14, y: -184 }, extent: [-74, -306, 3, -164], draw: swordArm },
  ],
};
