import {
  disc,
  dots,
  each,
  fill,
  layers,
  mirrored,
  oval,
  place,
  repeat,
  rosette,
  shadow,
  type Svg,
} from '@/art/kit';
import { palette } from '@/art/palette';
import { face } from '@/art/people/face';
import type { Figure } from '../figure';
import { boot, EYE_YELLOW, fist, skull } from '../parts/anatomy';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';

export const braid = (): Svg =>
  layers(
    repeat(9, (index) =>
      place(
        {
          x: -18 - index * 3 - index * index * 0.36,
          y: -196 + index * 11,
          turn: index % 2 ? 50 : -5,
        },
        detail(oval(0, 0, 8 - index * 0.3, 10), palette.gold, stroke('M-2 -8q-3 8 1 16', 0.7)),
      ),
    ),
    place(
      { x: -68, y: -98, turn: 35 },
      detail('0,0! 8,16 0,32! -7,16', palette.gold),
      mirrored(detail('0,0! 14,-8! 14,8!', palette.cinnabar)),
    ),
  );

const sarafan = (): Svg =>
  layers(
    place({ x: 26, scale: 0.5 }, boot(palette.cinnabar)),
    piece(
      '-18,-176! 22,-176! 26,-140 40,-70 56,-10! 20,-3 -24,-3 -74,-12! -44,-60 -24,-130',
      palette.blue,
      dots({ x: -70, y: -150, width: 130, height: 120 }, 14, 1.8, palette.cream),
      shadow('-14,-170! -30,-60 -36,0! -80,0! -40,-170!'),
      trim('-74,-20 -48,-14 -20,-11 20,-11 56,-18', 8, palette.gold),
      stroke('-64,-34 -20,-26 20,-26 54,-32', 2, palette.cinnabar),
      trim('8,-170 12,-120 19,-70 25,-20', 6, palette.gold),
    ),
    each([-36, -10], (x) => rosette(x, -46, 9)),
  );

const jacket = (): Svg =>
  layers(
    piece(
      '-22,-188 2,-194 24,-188 28,-164 40,-132! 4,-124 -38,-132! -24,-162',
      palette.cinnabar,
      dots({ x: -40, y: -190, width: 80, height: 60 }, 9, 1.4, palette.gold),
      shadow('-40,-190! -10,-190! -18,-120! -40,-120!'),
      trim('-38,-135 -18,-130 4,-128 22,-130 40,-136', 4, palette.cream, palette.gold),
    ),
    trim('-12,-188 4,-176 18,-188', 3.5, palette.cream, palette.blue),
  );

const body = (): Svg => layers(sarafan(), jacket());

export const kokoshnik = (): Svg =>
  piece(
    '-30,6! -42,-20 -30,-46 -10,-56 0,-68! 10,-56 30,-46 41,-20 28,6!',
    palette.cinnabar,
    trim('-32,6 -38,-20 -27,-43 0,-60 27,-43 37,-20 30,6', 4.5, palette.gold, palette.cream),
    rosette(0, -41, 9, { petal: palette.cream }),
    mirrored(rosette(22, -29, 6)),
  );

const head = (): Svg =>
  place(
    { x: 4, y: -212, scale: 0.92, turn: -2 },
    kokoshnik(),
    face({ hair: palette.gold, hairstyle: 'parted' }),
    stroke('M-10 -5l-3 -2M18 -5l3 -2', 1.4),
    trim('-23,-14 -12,-24 4,-27 16,-23 24,-14', 3, palette.cream, palette.steel),
    mirrored(repeat(4, (index) => disc(26, index * 6, 2.6, palette.cream, 0.8))),
  );

export const doll = (): Svg =>
  layers(
    tapered('-10,5 10,5', [2.5, 2.5], palette.cream),
    detail('-10,22! -4,0! 4,0! 10,22!', palette.green, stroke('M-10 18h20', 2, palette.gold)),
    disc(0, -4, 6.5, palette.gold, 1),
    disc(1, -3, 3.5, palette.cream),
  );

const dollArm = (): Svg =>
  layers(
    tapered(
      '-18,-180 -34,-152 -14,-142',
      [10, 13, 8],
      palette.cream,
      trim('-38,-172 -14,-164', 3, palette.cinnabar, palette.cream),
    ),
    place({ x: 6, y: -154, scale: 1.2, turn: 8 }, doll()),
    disc(-6, -142, 6.5, palette.skin, 1.4),
  );

export const skullLantern = (): Svg =>
  layers(
    tapered('0,160 -2,40 2,-10 0,-48', [2.5, 3.2], palette.darkWood),
    place(
      { y: -64 },
      detail(
        '-18,8 -26,-12 -18,-26! -12,-18 -4,-44! 6,-24 16,-34! 25,-12 18,10',
        palette.gold,
        fill('-12,0 -4,-28! 6,-14 14,-20! 14,4', palette.sky),
      ),
    ),
    place({ y: -60, scale: 0.68, flip: true }, skull(EYE_YELLOW)),
  );

const lanternArm = (): Svg =>
  layers(
    place({ x: 72, y: -166, turn: 2 }, skullLantern()),
    piece(
      '18,-186 40,-176 64,-174! 64,-158! 56,-128 44,-106! 34,-140 18,-164',
      palette.cream,
      trim('60,-178 58,-156 51,-130 42,-110', 4, palette.cinnabar, palette.cream),
      stroke('M28 -170q12 16 14 40', 0.8),
    ),
    place({ x: 72, y: -166, scale: 0.7 }, fist()),
  );

export const vasilisa: Figure = {
  face: { x: 4, y: -222, radius: 42 },
  parts: [
    { role: 'tail', pivot: { x: -16, y: -204 }, extent: [-89, -208, -8, -69], draw: braid },
    { role: 'arm', pivot: { x: 22, y: -178 }, extent: [13, -276, 102, 0], draw: lanternArm },
    { role: 'body', pivot: { x: 0, y: 0 }, extent: [-77, -197, 59, 3], draw: body },
    { role: 'head', pivot: { x: 4, y: -192 }, extent: [-38, -277, 44, -184], draw: head },
    { role: 'guard', pivot: { x: -18, y: -180 }, extent: [-51, -194, 24, -124], draw: dollArm },
  ],
};
