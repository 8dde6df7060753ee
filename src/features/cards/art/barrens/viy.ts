import {
  across,
  disc,
  dots,
  each,
  fill,
  layers,
  limb,
  mirrored,
  oval,
  place,
  polygon,
  puff,
  repeat,
  ribs,
  shadow,
  type Svg,
  tube,
  union,
} from '@/art/kit';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { type Colour, palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import type { Figure } from '../figure';
import { claw, fist, roundEye, teeth } from '../parts/anatomy';
import { detail, piece, stroke, tapered } from '../parts/pieces';
import { fur, shaggy } from '../parts/textures';

const EARTH = '#5A4638';
const IRON = '#8D979C';
const LID = '#9FAE9C';

const rootlets = (colour: Colour, ...spines: readonly string[]): Svg =>
  union(
    spines.map((spine) => limb(spine, [9, 5, 0.8])),
    colour,
    { stroke: 1.5 },
  );

const feet = (): Svg =>
  mirrored(
    rootlets(EARTH, '52,-30 78,-12 102,-2', '48,-26 58,-10 72,-1', '40,-26 34,-10 22,-1'),
    tapered(
      '42,-70 48,-28',
      [28, 22],
      EARTH,
      fur({ x: 16, y: -80, width: 60, height: 70 }, 0, palette.sand),
    ),
  );

const mound = (): Svg =>
  layers(
    rootlets(
      palette.darkWood,
      '-36,-200 -52,-230 -44,-256',
      '-50,-226 -66,-236 -76,-254',
      '-6,-214 -10,-240 0,-258',
      '24,-210 40,-240 32,-266',
      '38,-234 56,-244 62,-260',
    ),
    piece(
      shaggy('0,-226 56,-206 88,-146 86,-80 52,-44 0,-40 -56,-46 -86,-86 -84,-150 -52,-206', 6),
      EARTH,
      fur({ x: -90, y: -226, width: 180, height: 190 }, 1, palette.sand),
      shadow('50,-226! 64,-130 44,-36! 100,-36! 100,-226!'),
    ),
    detail(puff({ x: 50, y: -202, radiusX: 24, radiusY: 9 }, seededRandom('viy')), palette.sage),
    place({ x: 58, y: -206, scale: 0.6, turn: 24 }, flyAgaric()),
    repeat(13, (index) =>
      detail(oval(index * 13 - 76, -70 - (index - 6) ** 2 * 0.7, 8, index % 2 ? 2.6 : 6), IRON),
    ),
  );

/** Lashes along the rim of a lid, which runs from left to right. */
const lashes = (rim: string, length: number): Svg =>
  layers(
    each(ribs(rim, [length]), (rib) =>
      fill(
        polygon([{ x: rib.x - 3, y: rib.y }, across(rib, 1), { x: rib.x + 3, y: rib.y }]),
        palette.ink,
      ),
    ),
    stroke(rim, 3.4),
  );

const HANGING_RIM = '-8,-44 34,-20 84,-46';

const hangingLid = (): Svg =>
  layers(
    piece(
      `0,-178! 38,-184! 56,-120 84,-46! 34,-20 -8,-44! 2,-110`,
      LID,
      stroke(
        repeat(
          6,
          (index) =>
            `M-10 ${index * 21 - 172}q${36 + index * 2} ${26 + index * 3} ${66 + index * 6} -2`,
        ),
        1,
      ),
      shadow('30,-186! 44,-110 58,-20! 90,-20! 90,-186!'),
    ),
    lashes(HANGING_RIM, 18),
  );

const liftedLid = (): Svg =>
  layers(
    each([-14, -7, 0], (rise) =>
      piece(`-78,${rise - 170}! -48,${rise - 190} -10,${rise - 176}! -42,${rise - 174}`, LID),
    ),
    lashes('-78,-170 -44,-176 -12,-174', 7),
  );

const ironFace = (): Svg =>
  layers(
    piece(
      '-66,-176 -48,-214 -10,-226 30,-214 46,-174 38,-122 -12,-98 -58,-120',
      IRON,
      dots({ x: -64, y: -220, width: 112, height: 120 }, 16, 1.8, palette.ink),
      stroke('M-8 -226v40', 1),
    ),
    detail('-46,-122! -24,-130 0,-124! -6,-108 -38,-108', palette.ink),
    teeth({ x: -40, y: -109 }, { x: -5, y: -109 }, 4, -10),
    place(
      { x: -42, y: -158 },
      roundEye(18),
      disc(-4, 1, 10, palette.cinnabar, 1),
      fill(oval(-4, 1, 2.8, 9), palette.ink),
    ),
  );

const head = (): Svg =>
  layers(
    ironFace(),
    hangingLid(),
    liftedLid(),
    piece('-8,-180! -24,-142 -12,-134 2,-142', IRON),
    piece(shaggy('-4,-184 18,-200 52,-204 48,-186 20,-178', 2), palette.darkFir),
    piece(shaggy('-76,-208 -42,-214 -12,-196 -14,-186 -44,-198', 2), palette.darkFir),
  );

const pitchfork = (): Svg =>
  layers(
    tapered('-108,-4 -82,-146', [3.5, 3.5], palette.wood),
    place(
      { x: -82, y: -146, turn: 12 },
      mirrored(detail(tube('0,4 12,-6 13,-40', [3, 2.6, 0.6]), palette.steel)),
      detail(tube('0,2 0,-42', [3, 0.6]), palette.steel),
    ),
    tapered(
      '-58,-92 -70,-56 -92,-62',
      [17, 13, 10],
      EARTH,
      fur({ x: -104, y: -110, width: 64, height: 70 }, 0, palette.sand),
    ),
    place({ x: -98, y: -64, scale: 1.15, turn: 10, flip: true }, fist(IRON)),
  );

const arm = (): Svg =>
  layers(
    tapered(
      '70,-166 104,-150 108,-186',
      [20, 15, 11],
      EARTH,
      fur({ x: 56, y: -196, width: 70, height: 66 }, 0, palette.sand),
    ),
    place({ x: 108, y: -190, scale: 1.3, turn: 80 }, claw(IRON)),
  );

export const viy: Figure = {
  face: { x: -14, y: -164, radius: 66 },
  parts: [
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-107, -102, 107, 4], draw: feet },
    { role: 'arm', pivot: { x: 70, y: -166 }, extent: [46, -244, 138, -130], draw: arm },
    { role: 'body', pivot: { x: 0, y: -40 }, extent: [-98, -271, 100, -26], draw: mound },
    { role: 'head', pivot: { x: -8, y: -150 }, extent: [-82, -229, 95, -1], draw: head },
    { role: 'guard', pivot: { x: -58, y: -92 }, extent: [-115, -190, -37, 3], draw: pitchfork },
  ],
};
