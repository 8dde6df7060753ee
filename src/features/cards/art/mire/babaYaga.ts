import {
  disc,
  dots,
  each,
  layers,
  mirrored,
  oval,
  place,
  puff,
  rosette,
  shadow,
  type Svg,
  tube,
  zigzag,
} from '@/art/kit';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import type { Figure } from '../figure';
import { BONE, fist, glare, skull, teeth } from '../parts/anatomy';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { strands, tatters } from '../parts/textures';

const SKIN = '#D9B98A';
const HAIR = '#D8D6CC';

const gust = (x: number, y: number): Svg =>
  detail(
    puff({ x, y, radiusX: 24, radiusY: 9, bumps: 8 }, seededRandom('gust', x)),
    palette.cream,
    stroke(`M${x - 8} ${y}a6 5 0 1 1 8 4`, 0.8, palette.darkWood),
  );

const dust = (): Svg => layers(gust(62, -14), gust(-40, -10), gust(10, -10), gust(108, -22));

const broomArm = (): Svg =>
  layers(
    tapered('52,-228 128,-104', [3.5, 3.5], palette.darkWood),
    place(
      { x: 126, y: -108, turn: -32 },
      piece(
        `-7,0! 7,0! 22,36 ${tatters({ x: 28, y: 78 }, { x: -28, y: 78 }, 6, 12)} -22,36`,
        palette.ochre,
        strands({ x: -26, y: 4, width: 54, height: 74 }),
      ),
      trim('-12,10 12,10', 4, palette.cinnabar, palette.gold),
    ),
    tapered(
      '34,-206 74,-172 80,-184',
      [14, 11, 8],
      palette.cream,
      dots({ x: 20, y: -220, width: 70, height: 60 }, 9, 1.4, palette.cinnabar),
    ),
    place({ x: 80, y: -184, scale: 0.9, flip: true }, fist(SKIN)),
  );

const hair = (): Svg =>
  each(
    [
      '-10,-244 30,-240 62,-226 96,-232',
      '-10,-268 26,-280 58,-272 88,-292',
      '-10,-250 40,-250 76,-242 116,-256',
      '-10,-260 32,-266 68,-258 106,-276',
    ],
    (lock) => detail(tube(lock, [9, 10, 6, 0]), HAIR, stroke(lock, 0.7)),
  );

const shawl = (): Svg =>
  layers(
    piece(
      '-40,-196 -14,-232 30,-236 56,-204 54,-136! -44,-136!',
      palette.plum,
      dots({ x: -46, y: -236, width: 104, height: 104 }, 11, 1.6, palette.gold),
    ),
    piece(
      `-40,-206 -12,-238 32,-242 60,-208 ${tatters({ x: 62, y: -180 }, { x: -4, y: -152 }, 7, 7)} -38,-176`,
      palette.fir,
      each(
        [
          [34, -214],
          [8, -186],
          [42, -190],
          [-22, -190],
        ] as const,
        ([x, y]) => rosette(x, y, 9, { petal: palette.cinnabar, heart: palette.gold }),
      ),
    ),
    each([-34, -24, -14], (x) => detail(oval(x, -166 + (x + 34) / 4, 3, 7), BONE)),
  );

const mortar = (): Svg =>
  layers(
    piece(
      '-62,-142! 66,-142! 58,-92 38,-58! 52,-26! 2,-20 -48,-26! -34,-58! -54,-92',
      palette.wood,
      strands({ x: -62, y: -140, width: 130, height: 120 }),
      shadow('34,-146! 34,-90 20,-58 28,-18! 70,-18! 70,-146!'),
    ),
    trim('-64,-140 -32,-133 2,-131 36,-133 68,-140', 8, palette.darkWood, palette.gold),
    trim('-37,-60 2,-55 41,-60', 5.5, palette.steel, palette.ink),
    stroke(zigzag(-40, -30, 86, 5), 1.6, palette.cream),
    place({ x: -2, y: -96, scale: 0.8 }, skull(palette.gold)),
    each([-38, 38], (x) => rosette(x, -104, 10, { petal: palette.cinnabar, heart: palette.gold })),
    place({ x: 58, y: -140, scale: 0.7, turn: 24 }, flyAgaric()),
  );

const body = (): Svg => layers(shawl(), mortar());

const head = (): Svg =>
  place(
    { x: -34, y: -248, scale: 1.22, turn: -6 },
    piece(
      '-24,-16 0,-26 22,-14 22,12 6,28 -16,36 -32,32! -22,22 -24,8',
      SKIN,
      disc(6, 8, 7, palette.blush),
      stroke('M-2 4q8 8 4 18M-14 -18q10 -3 20 0', 0.8),
    ),
    detail('-24,15! -10,16 2,10! -4,22 -20,23', palette.ink),
    detail('-20,23! -19,9! -14,23!', palette.steel),
    teeth({ x: -12, y: 16 }, { x: -2, y: 13 }, 1, 5),
    place({ x: -8, y: -6, scale: 0.74 }, glare(HAIR)),
    piece('-9,-8! -26,-4 -44,8 -48,24! -36,13 -12,10 -6,4', SKIN),
    disc(-31, -1, 2.6, palette.darkWood, 0.8),
    place(
      { x: -12, y: -34, turn: -14 },
      mirrored(detail('0,2! 8,-14 20,-22! 16,-4', palette.cinnabar)),
    ),
    piece(
      '-28,-14! -18,-33 8,-36 28,-20 32,8 20,28! 16,2 8,-18 -10,-21',
      palette.cinnabar,
      dots({ x: -28, y: -36, width: 62, height: 66 }, 8, 1.6, palette.cream),
    ),
    disc(-12, -32, 4.5, palette.cinnabar, 1.2),
    stroke(oval(17, 20, 5), 2.2, palette.gold),
  );

const pestleArm = (): Svg =>
  layers(
    place(
      { x: -106, y: -186, turn: -16 },
      tapered(
        '0,-76 0,-40 0,0 0,40 0,76',
        [13, 9, 4, 9, 13],
        palette.lightWood,
        strands({ x: -14, y: -90, width: 28, height: 180 }),
        stroke('M-14 -62h28M-14 62h28', 3, palette.cinnabar),
      ),
    ),
    tapered('-66,-168 -102,-184', [7, 5], SKIN),
    tapered(
      '-28,-198 -66,-168',
      [14, 13],
      palette.cream,
      dots({ x: -82, y: -214, width: 70, height: 60 }, 9, 1.4, palette.cinnabar),
    ),
    place({ x: -106, y: -186, scale: 0.95, turn: -16, flip: true }, fist(SKIN)),
  );

export const babaYaga: Figure = {
  face: { x: -46, y: -250, radius: 54 },
  floats: true,
  parts: [
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-69, -38, 134, 5], draw: dust },
    { role: 'tail', pivot: { x: -10, y: -256 }, extent: [-16, -294, 118, -218], draw: hair },
    { role: 'guard', pivot: { x: 34, y: -206 }, extent: [16, -235, 194, -24], draw: broomArm },
    { role: 'arm', pivot: { x: -28, y: -198 }, extent: [-144, -276, -10, -96], draw: pestleArm },
    { role: 'body', pivot: { x: 0, y: -80 }, extent: [-68, -247, 74, -17], draw: body },
    { role: 'head', pivot: { x: -20, y: -220 }, extent: [-92, -324, 9, -199], draw: head },
  ],
};
