import {
  disc,
  each,
  layers,
  limb,
  oval,
  place,
  puff,
  repeat,
  scales,
  shadow,
  type Svg,
  tube,
  union,
} from '@/art/kit';
import { palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import type { Figure } from '../figure';
import { boot, fist, glare, plume } from '../parts/anatomy';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { shaggy, strands } from '../parts/textures';

const BARK = '#77603F';
const HAIR = '#33261F';

const foliage = (x: number, y: number): Svg =>
  piece(
    puff({ x, y, radiusX: 30, radiusY: 20 }, seededRandom('oak', x)),
    palette.green,
    scales({ x: x - 34, y: y - 22, width: 68, height: 46 }, 5),
  ) + detail(oval(x - 6, y + 20, 4, 6), palette.gold);

const oak = (): Svg =>
  layers(
    union(
      [
        tube('6,-2 0,-50 4,-84', [30, 22, 28]),
        limb('-4,-16 -30,-8 -52,-2', [12, 2]),
        limb('14,-16 40,-8 60,-2', [12, 2]),
        limb('0,-66 -50,-78 -84,-96', [14, 5]),
        limb('10,-66 60,-84 86,-124', [14, 5]),
      ],
      BARK,
      { inside: strands({ x: -24, y: -90, width: 56, height: 90 }) },
    ),
    detail(oval(4, -40, 8, 12), palette.ink),
    foliage(-88, -92),
    foliage(88, -130),
    piece(
      shaggy('-56,-100 0,-98 58,-100 44,-76 0,-68 -42,-76', 3),
      palette.lightWood,
      stroke('M-52 -92q50 22 104 -2M-46 -82q40 6 80 -12M-30 -94q30 22 70 12', 0.9),
    ),
  );

const robe = (): Svg =>
  layers(
    piece(
      '-36,-186 0,-198 38,-186 52,-146 52,-108 20,-94 -30,-96 -54,-112 -50,-150',
      palette.plum,
      scales({ x: -56, y: -198, width: 112, height: 106 }, 7, palette.gold),
      shadow('24,-200! 32,-140 20,-90! 60,-90! 60,-200!'),
      trim('-10,-190 -18,-150 -14,-96', 5, palette.gold),
    ),
    trim('-53,-128 -20,-118 20,-118 53,-128', 5.5, palette.cinnabar, palette.gold),
    tapered('16,-104 -24,-108 -34,-84', [13, 12, 8], palette.fir),
    place({ x: -34, y: -46, scale: 0.8, turn: 8, flip: true }, boot(palette.cinnabar)),
  );

const head = (): Svg =>
  place(
    { x: -12, y: -210, scale: 1.1, turn: -6 },
    place({ x: 16, y: -36, scale: 0.8, turn: 40 }, plume(60, palette.ochre, palette.darkWood)),
    place({ x: 10, y: -38, scale: 0.8, turn: 14 }, plume(66, palette.cream, palette.darkWood)),
    piece(shaggy('6,-24 32,-16 40,14 24,32 4,20', 4), HAIR),
    piece(
      '-22,-20 0,-26 22,-18 28,4 20,26 -4,32 -28,24 -33,4',
      '#E3AE7E',
      disc(11, 11, 13, palette.blush),
      disc(-27, 11, 9, palette.blush),
    ),
    stroke('M2 2q-7 10 0 20', 1),
    place({ x: -5, y: -7, scale: 0.72 }, glare(HAIR, palette.cream)),
    detail('-6,-8! -20,4 -16,9! -5,6', palette.blush),
    detail(tube('-8,12 6,16 10,32 4,46', [3, 3, 0]), HAIR),
    detail(tube('-16,12 -30,18 -32,34 -28,44', [3, 3, 0]), HAIR),
    disc(-13, 18, 6, palette.cinnabar, 1.2),
    disc(-14, 18, 2.6, palette.ink),
    piece('-22,-26! -10,-44 4,-58! 12,-42 24,-26!', palette.cinnabar),
    trim('-27,-20 0,-27 28,-20', 6, palette.darkWood, palette.gold),
  );

const whistle = (): Svg =>
  layers(
    each(
      [
        '-56,-194 -84,-204 -108,-214 -112,-230 -98,-232 -98,-222',
        '-56,-188 -90,-186 -120,-190 -128,-202',
        '-56,-182 -82,-170 -106,-164 -114,-150 -102,-146 -98,-154',
      ],
      (gust) => detail(tube(gust, [0.5, 4, 1]), palette.cream),
    ),
    tapered('-36,-172 -58,-142', [14, 12], palette.plum),
    tapered(
      '-58,-142 -48,-166',
      [12, 8],
      palette.plum,
      scales({ x: -72, y: -176, width: 36, height: 48 }, 7, palette.gold),
    ),
    tapered('-42,-178 -31,-189', [3, 2.5], palette.skin),
    place({ x: -45, y: -173, scale: 0.8, turn: 30, flip: true }, fist()),
  );

const flailArm = (): Svg =>
  layers(
    tapered(
      '34,-176 64,-176 66,-206',
      [14, 12, 9],
      palette.plum,
      scales({ x: 20, y: -216, width: 64, height: 60 }, 7, palette.gold),
    ),
    tapered('66,-200 62,-250', [3, 3], palette.darkWood),
    stroke('62,-250 78,-258 90,-244', 2),
    place(
      { x: 92, y: -234 },
      repeat(6, (index) =>
        place({ turn: index * 60 }, detail('-4,-8! 0,-17! 4,-8!', palette.steel)),
      ),
      disc(0, 0, 10, palette.stone, 1.6),
    ),
    place({ x: 65, y: -213, scale: 0.9, flip: true }, fist()),
  );

export const nightingale: Figure = {
  face: { x: -14, y: -214, radius: 46 },
  parts: [
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-122, -156, 122, 6], draw: oak },
    { role: 'body', pivot: { x: 0, y: -100 }, extent: [-63, -201, 58, -42], draw: robe },
    { role: 'arm', pivot: { x: 34, y: -176 }, extent: [16, -261, 109, -157], draw: flailArm },
    { role: 'head', pivot: { x: -8, y: -186 }, extent: [-51, -313, 41, -156], draw: head },
    { role: 'guard', pivot: { x: -36, y: -172 }, extent: [-131, -238, -18, -126], draw: whistle },
  ],
};
