import {
  disc,
  each,
  layers,
  limb,
  mirrored,
  type Outline,
  place,
  puff,
  scales,
  shadow,
  type Svg,
  union,
} from '@/art/kit';
import { fir } from '@/art/nature/fir';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { type Colour, palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import type { Figure } from '../figure';
import { fist, glare, roundEye, teeth } from '../parts/anatomy';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { fur, strands, tatters } from '../parts/textures';

const BARK = '#8A6540';

const boughs = (halfWidth: number, ...spines: readonly string[]): Outline[] =>
  spines.map((spine) => limb(spine, [halfWidth, halfWidth * 0.65, 0.6]));

const skirt = (hem: number, reach: number, colour: Colour): Svg =>
  piece(
    `0,${hem - 96} ${reach * 0.72},${hem - 70} ${tatters({ x: reach, y: hem }, { x: -reach, y: hem }, 9, 17)} ${-reach * 0.72},${hem - 70}`,
    colour,
    fur({ x: -reach, y: hem - 70, width: reach * 2, height: 64 }, 0, palette.cream),
    shadow(`34,${hem - 100}! 52,${hem - 40} 44,${hem + 4}! 100,${hem + 4}! 100,${hem - 100}!`),
  );

const legs = (): Svg =>
  layers(
    union(
      [
        limb('-24,-100 -50,-62 -42,-24', [22, 15, 14]),
        limb('28,-100 42,-60 52,-24', [22, 15, 14]),
        ...boughs(
          12,
          '-42,-26 -62,-10 -88,-2',
          '-42,-26 -46,-10 -56,0',
          '-40,-26 -28,-10 -12,-2',
          '52,-26 70,-10 94,-2',
          '52,-26 44,-10 28,-1',
        ),
      ],
      BARK,
      { inside: fur({ x: -70, y: -80, width: 140, height: 70 }, 0) },
    ),
    place({ x: 72, y: -8, scale: 0.8, turn: 14 }, flyAgaric()),
  );

const owl = (): Svg =>
  layers(
    piece(
      '-13,-4 -14,-24 -13,-40! -4,-34 4,-34 13,-40! 14,-22 11,-2 0,2',
      palette.ochre,
      scales({ x: -14, y: -18, width: 28, height: 20 }, 3),
    ),
    each([-6, 6], (x) => place({ x, y: -26 }, roundEye(5.5))),
    detail('-2,-22! 2,-22! 0,-16!', palette.gold),
  );

const coat = (): Svg =>
  layers(
    skirt(-54, 80, palette.fir),
    skirt(-96, 76, palette.green),
    skirt(-140, 70, palette.moss),
    trim('-66,-152 -30,-138 20,-136 68,-150', 5, palette.cinnabar, palette.cream),
    each(
      [-52, 30, 54],
      (x) =>
        disc(x, -112, 3.5, palette.cinnabar, 0.9) +
        disc(x + 5, -107, 3.5, palette.cinnabar, 0.9) +
        disc(x - 2, -104, 3.5, palette.cinnabar, 0.9),
    ),
  );

const staffArm = (): Svg =>
  layers(
    tapered(
      '112,-2 106,-110 114,-200 108,-250',
      [5, 6, 6],
      palette.darkWood,
      fur({ x: 100, y: -250, width: 20, height: 250 }, 0),
    ),
    place({ x: 108, y: -236 }, fir({ height: 76, colour: palette.green })),
    tapered(
      '50,-196 84,-160 106,-176',
      [17, 11, 9],
      BARK,
      fur({ x: 40, y: -210, width: 70, height: 60 }),
    ),
    place({ x: 108, y: -178, scale: 1.15 }, fist(BARK)),
    detail(
      puff({ x: 56, y: -206, radiusX: 22, radiusY: 11 }, seededRandom('shoulder')),
      palette.green,
    ),
    place({ x: 64, y: -212 }, owl()),
  );

const reachingArm = (): Svg =>
  layers(
    union(
      [
        limb('-44,-196 -88,-166 -120,-192', [17, 11, 9]),
        ...boughs(
          6,
          '-120,-192 -134,-220 -152,-228',
          '-120,-192 -146,-204 -166,-196',
          '-120,-192 -144,-184 -158,-168',
          '-116,-192 -110,-214 -118,-232',
        ),
      ],
      BARK,
      { inside: fur({ x: -130, y: -206, width: 90, height: 50 }, 6) },
    ),
    detail(
      '-106,-186 -92,-178 -76,-180 -78,-140! -85,-156! -92,-124! -98,-158! -106,-144!',
      palette.sage,
      strands({ x: -106, y: -180, width: 30, height: 50 }),
    ),
    place({ x: -62, y: -196, scale: 0.8, turn: -34 }, flyAgaric()),
  );

const leaf = (colour: Colour): Svg =>
  detail('0,0! 1,-13 15,-19! 14,-5', colour, stroke('M0 0L11 -14', 0.7));

const antler = (): Svg =>
  layers(
    union(
      boughs(7, '16,-24 38,-50 42,-76 58,-98').concat(
        boughs(4.5, '34,-46 58,-54 76,-76', '41,-70 26,-84 24,-100', '56,-54 72,-50 86,-56'),
      ),
      BARK,
      { stroke: 1.6 },
    ),
    place({ x: 76, y: -76, turn: 10 }, leaf(palette.gold)),
    place({ x: 24, y: -98, scale: 0.9, turn: -50 }, leaf(palette.cinnabar)),
    place({ x: 86, y: -56, scale: 0.9, turn: 50 }, leaf(palette.gold)),
    place({ x: 58, y: -96, scale: 0.9 }, leaf(palette.gold)),
    piece('26,-8! 58,-24! 46,-2 28,10!', palette.wood, stroke('M32 0l16 -14')),
  );

const beard = (): Svg =>
  layers(
    piece(
      '-33,4! -16,14 0,12 16,14 33,4! 42,40 30,80! 22,64! 10,106! 2,86! -18,128! -22,88! -36,100! -35,62! -46,74! -44,38',
      palette.sage,
      strands({ x: -42, y: 22, width: 84, height: 100 }, -12),
      shadow('18,10! 22,60 -4,130! 50,130! 50,10!'),
    ),
    detail('-20,21! -4,20 13,21! 8,36 -4,40 -15,35', palette.ink),
    teeth({ x: -18, y: 21 }, { x: 11, y: 21 }, 4, 8),
    place({ x: -4 }, mirrored(detail('0,11! 16,10 36,28! 14,21 0,18!', palette.shallows))),
  );

const head = (): Svg =>
  place(
    { x: -14, y: -228, scale: 1.08, turn: -7 },
    mirrored(antler()),
    piece(
      '-30,-26 0,-38 30,-26 33,10 0,40 -33,10',
      palette.wood,
      strands({ x: -32, y: -40, width: 64, height: 56 }),
    ),
    beard(),
    place({ x: -4, y: -5, scale: 1.05 }, glare(palette.fir)),
    detail('-6,-8! -14,4 -30,15! -8,17 3,10 1,-8!', palette.wood),
    detail(puff({ x: 0, y: -35, radiusX: 29, radiusY: 8 }, seededRandom('crown')), palette.moss),
    place({ x: 4, y: -38, scale: 0.95, turn: 10 }, flyAgaric()),
  );

export const leshy: Figure = {
  face: { x: -16, y: -230, radius: 54 },
  parts: [
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-93, -126, 99, 5], draw: legs },
    { role: 'arm', pivot: { x: -44, y: -196 }, extent: [-171, -237, -23, -122], draw: reachingArm },
    { role: 'body', pivot: { x: 0, y: -70 }, extent: [-83, -239, 83, -51], draw: coat },
    { role: 'guard', pivot: { x: 50, y: -196 }, extent: [29, -314, 130, 7], draw: staffArm },
    { role: 'head', pivot: { x: -10, y: -200 }, extent: [-139, -361, 96, -86], draw: head },
  ],
};
