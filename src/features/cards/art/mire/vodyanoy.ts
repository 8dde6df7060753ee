import {
  box,
  disc,
  dots,
  each,
  fill,
  layers,
  mirrored,
  oval,
  place,
  repeat,
  scales,
  shadow,
  type Svg,
  tube,
} from '@/art/kit';
import { palette } from '@/art/palette';
import type { Figure } from '../figure';
import { fist, roundEye } from '../parts/anatomy';
import { detail, piece, stroke, tapered } from '../parts/pieces';
import { plaid, strands } from '../parts/textures';

const SKIN = '#7FAF8E';
const BELLY = '#D8DDA6';

const millWheel = (): Svg =>
  place(
    { x: 56, y: -104, turn: 12 },
    repeat(12, (index) =>
      place({ turn: index * 30 }, detail(box(-4, -84, 8, 30), palette.darkWood)),
    ),
    repeat(4, (index) => place({ turn: index * 45 }, detail(box(-3, -64, 6, 128), palette.wood))),
    detail(oval(0, 0, 72) + 'M0 -58a58 58 0 1 1 0 116a58 58 0 1 1 0 -116Z', palette.wood),
  );

const fin = (): Svg =>
  layers(
    tapered(
      '40,-30 92,-34 112,-66',
      [24, 14, 6],
      palette.water,
      scales({ x: 20, y: -80, width: 110, height: 80 }, 6, palette.cream),
    ),
    place(
      { x: 112, y: -66, scale: 1.1, turn: 14 },
      mirrored(
        piece(
          '0,6! -2,-14 8,-32 24,-42! 18,-26 22,-14! 10,-6',
          palette.lowSun,
          stroke('M2 0Q6 -24 20 -38M4 0Q12 -14 20 -16', 0.8),
        ),
      ),
    ),
  );

const curl = (x: number): Svg =>
  place(
    { x },
    piece(
      '-26,0! -22,-18 -6,-30 10,-26 12,-16! 2,-18 2,-8 24,0!',
      palette.lightWater,
      stroke('M-18 -4q0 -18 16 -21', 1.6, palette.cream),
    ),
  );

const waves = (): Svg =>
  layers(piece(oval(10, -6, 112, 10), palette.water), each([-78, -36, 6, 48, 90], curl));

const belly = (): Svg =>
  layers(
    piece(
      '-46,-164 0,-180 48,-162 72,-100 68,-40 30,-12 -40,-12 -74,-46 -72,-106',
      SKIN,
      scales({ x: -76, y: -180, width: 150, height: 170 }, 8),
      detail(
        oval(-14, -66, 48, 52),
        BELLY,
        stroke('M-60 -84q46 16 92 0M-62 -64q48 16 96 0M-56 -44q42 14 84 0', 0.8),
      ),
      shadow('40,-180! 52,-90 34,-8! 80,-8! 80,-180!'),
    ),
    detail(
      '20,-172! 48,-164! 72,-100! 40,-108 -6,-140',
      palette.sand,
      place({ turn: 40 }, plaid({ x: -110, y: -190, width: 130, height: 110 }, 7)),
    ),
    each(
      [
        [40, -106],
        [58, -102],
        [20, -118],
      ] as const,
      ([x, y]) => detail(oval(x, y, 4, 6), palette.cinnabar),
    ),
  );

const head = (): Svg =>
  place(
    { x: -16, y: -184, scale: 1.1, turn: -4 },
    mirrored(
      piece(
        '34,-8! 62,-24! 56,-12! 66,-4! 56,2! 60,14! 36,14!',
        palette.lowSun,
        stroke('M38 0l20 -18M38 2l22 -5M38 6l18 5', 0.7),
      ),
    ),
    piece(
      '-34,-18 0,-30 34,-18 44,8 26,30 -26,30 -44,8',
      SKIN,
      dots({ x: -40, y: -28, width: 80, height: 24 }, 9, 1.6, palette.green),
    ),
    piece(
      '-40,14! 0,24 40,14! 36,46 26,70! 18,56! 8,88! -2,62! -14,80! -20,56! -32,66! -38,42',
      palette.fir,
      strands({ x: -40, y: 20, width: 80, height: 64 }, 0, palette.meadow),
    ),
    detail(
      '-32,10! -4,6 28,10! 16,24 -4,27 -22,23',
      palette.darkRed,
      fill(oval(-4, 27, 14, 8), palette.blush),
    ),
    stroke('-34,10 -4,5 30,10', 3, palette.green),
    place(
      { x: -3 },
      mirrored(
        detail(tube('14,2 36,6 48,28 44,52', [3, 2.5, 0]), BELLY),
        disc(5, -2, 1.6, palette.ink),
      ),
    ),
    place(
      { y: -28 },
      detail(
        '-17,2! -22,-26! -9,-13! 0,-34! 9,-13! 22,-26! 17,2!',
        palette.gold,
        disc(0, -8, 4, palette.cream, 0.8),
      ),
    ),
    each([-22, 16], (x) =>
      place(
        { x, y: -18 },
        disc(0, -1, 14, SKIN, 1.8),
        roundEye(10),
        detail('-11,-2! -6,-10 6,-10 11,-4!', palette.green),
      ),
    ),
    place(
      { x: 8, y: 52, scale: 0.5, turn: 70 },
      detail(
        '-22,0! -6,-9 12,0! 22,-8! 22,8! 12,0! -6,9',
        palette.gold,
        disc(-12, -1, 2, palette.ink),
      ),
    ),
  );

const fishSpear = (): Svg =>
  layers(
    tapered('-96,-30 -108,-226', [3.5, 3.5], palette.darkWood),
    place(
      { x: -108, y: -226, turn: -4 },
      detail('-3,0! -3,-30! -7,-28! 0,-48! 7,-28! 3,-30! 3,0!', palette.steel),
      mirrored(detail('0,4! 19,-4 22,-36! 12,-22! 16,-22! 13,-8 0,-3!', palette.steel)),
    ),
    tapered(
      '-52,-146 -84,-118 -100,-138',
      [18, 14, 10],
      SKIN,
      scales({ x: -112, y: -166, width: 80, height: 66 }, 6),
    ),
    place({ x: -103, y: -142, scale: 1.15, flip: true }, fist(SKIN)),
  );

export const vodyanoy: Figure = {
  face: { x: -18, y: -186, radius: 58 },
  parts: [
    { role: 'guard', pivot: { x: 56, y: -104 }, extent: [-29, -189, 141, -19], draw: millWheel },
    { role: 'tail', pivot: { x: 50, y: -30 }, extent: [12, -120, 152, -2], draw: fin },
    { role: 'arm', pivot: { x: -52, y: -146 }, extent: [-135, -276, -30, -23], draw: fishSpear },
    { role: 'body', pivot: { x: 0, y: -14 }, extent: [-80, -183, 77, -5], draw: belly },
    { role: 'head', pivot: { x: -14, y: -160 }, extent: [-92, -254, 59, -85], draw: head },
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-107, -33, 125, 7], draw: waves },
  ],
};
