import { disc, dots, each, layers, oval, place, puff, repeat, shadow, type Svg } from '@/art/kit';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import type { Figure } from '../figure';
import { bastShoe, glare } from '../parts/anatomy';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { plaid, strands, tatters } from '../parts/textures';

const feet = (): Svg =>
  layers(place({ x: -16, scale: 0.8 }, bastShoe()), place({ x: 22, scale: 0.8 }, bastShoe()));

const stalk = (): Svg =>
  layers(
    piece(
      '-22,-112! 24,-112! 34,-70 42,-36 24,-20 -22,-20 -38,-36 -32,-70',
      palette.sage,
      strands({ x: -38, y: -100, width: 80, height: 80 }),
      shadow('14,-112! 24,-50 12,-16! 50,-16! 50,-112!'),
    ),
    trim('-37,-46 -16,-40 10,-39 40,-46', 4, palette.cinnabar, palette.cream),
    piece(
      `-24,-104! 26,-104! ${tatters({ x: 42, y: -72 }, { x: -40, y: -72 }, 7, 6)}`,
      palette.cream,
    ),
    tapered('28,-88 50,-70 48,-54', [8, 7, 6], palette.sage),
    stroke('M34 -34q14 -40 30 0', 2.4, palette.darkWood),
    place({ x: 44, y: -32, scale: 0.6, turn: -10 }, flyAgaric()),
    place({ x: 56, y: -32, scale: 0.5, turn: 20 }, flyAgaric()),
    detail(
      '31,-36! 67,-36! 62,-16 36,-16',
      palette.lightWood,
      plaid({ x: 30, y: -36, width: 40, height: 24 }, 5),
    ),
    disc(48, -54, 6.5, palette.skin, 1.4),
  );

const SPOTS = [
  [-50, -148, 7],
  [-28, -170, 9],
  [-18, -146, 6],
  [4, -184, 7],
  [12, -158, 10],
  [38, -172, 6],
  [46, -148, 8],
  [68, -138, 5],
  [-68, -136, 4],
] as const;

const cap = (): Svg =>
  layers(
    piece(
      oval(0, -130, 72, 13),
      palette.sand,
      stroke(
        repeat(17, (index) => `M0 -134L${index * 10 - 80} -116`),
        0.7,
      ),
    ),
    piece(
      '-78,-130! -58,-164 -22,-188 16,-192 54,-170 78,-128! 40,-136 -30,-138',
      palette.cinnabar,
      each(SPOTS, ([x, y, radius]) => detail(oval(x, y, radius, radius * 0.75), palette.cream)),
      shadow('30,-196! 50,-160 44,-126! 90,-126! 90,-196!'),
    ),
  );

const oldFace = (): Svg =>
  layers(
    piece(
      '-25,-132! 25,-132! 26,-104 0,-90 -27,-104',
      palette.skin,
      disc(14, -108, 6, palette.blush),
    ),
    piece(
      '-27,-108! -6,-104 26,-106! 20,-80 2,-62 -14,-50! -16,-68 -28,-86',
      palette.cream,
      strands({ x: -26, y: -100, width: 52, height: 46 }, -8),
    ),
    place({ x: -4, y: -118, scale: 0.68 }, glare(palette.cream)),
    detail(oval(-8, -97, 5, 4), palette.darkRed),
    detail('-5,-120! -18,-108 -14,-102 -2,-105', palette.blush),
  );

const head = (): Svg => layers(place({ y: -4, turn: -5 }, cap()), oldFace());

const pipe = (): Svg =>
  layers(
    tapered('-26,-88 -46,-74 -56,-88', [8, 7, 6], palette.sage),
    tapered('-14,-97 -40,-92 -66,-92', [1.8, 2.4], palette.darkWood),
    detail('-76,-108! -60,-108! -61,-90 -72,-88', palette.wood),
    disc(-54, -91, 6.5, palette.skin, 1.4),
    detail(
      puff({ x: -88, y: -118, radiusX: 13, radiusY: 9, bumps: 7 }, seededRandom('spores')),
      palette.meadow,
      dots({ x: -102, y: -128, width: 30, height: 20 }, 6, 1, palette.fir),
    ),
    disc(-98, -138, 4, palette.meadow, 1),
    disc(-92, -152, 2.6, palette.meadow, 1),
  );

export const toadstool: Figure = {
  face: { x: -2, y: -130, radius: 54 },
  parts: [
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-41, -38, 35, 3], draw: feet },
    { role: 'body', pivot: { x: 0, y: -24 }, extent: [-43, -115, 69, -11], draw: stalk },
    { role: 'head', pivot: { x: 0, y: -100 }, extent: [-92, -200, 69, -47], draw: head },
    { role: 'guard', pivot: { x: -20, y: -92 }, extent: [-104, -157, -8, -63], draw: pipe },
  ],
};
