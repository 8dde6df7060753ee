import { box, disc, each, fill, layers, mirrored, oval, place, puff, type Svg } from '@/art/kit';
import { reeds } from '@/art/nature/reeds';
import { palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import type { Figure } from '../figure';
import { slitEye, teeth } from '../parts/anatomy';
import { detail, piece, stroke, tapered } from '../parts/pieces';

const FLAME = '#6FC2B4';
const CORE = '#D9F2CE';

const tussock = (): Svg =>
  layers(
    detail(oval(0, -3, 44, 6), palette.lightWater),
    place({ x: 18, y: -4, scale: 0.42, turn: 8 }, reeds(5)),
    detail(puff({ x: 0, y: -8, radiusX: 26, radiusY: 7 }, seededRandom('tussock')), palette.moss),
    each([-14, -4, 10], (x) => disc(x, -11, 2.6, palette.cinnabar, 0.8)),
  );

const tongues = (): Svg =>
  layers(
    piece(
      '-34,-96 -44,-124 -32,-152! -26,-132 -14,-128! -14,-158 4,-176 2,-196! 22,-172 20,-142! 34,-148 40,-166! 50,-132 38,-96',
      palette.water,
      fill('-26,-96 -28,-126! -8,-116! -4,-152 10,-168! 12,-128! 34,-138! 30,-96', FLAME),
      stroke('M0 -130q-4 -16 6 -26', 1, CORE),
    ),
    detail('-44,-164 -38,-182! -34,-166 -39,-160', FLAME),
    detail('34,-184 42,-200! 43,-184 38,-179', FLAME),
  );

const CHEEKS =
  '-40,-96 -32,-122! -18,-112! -2,-138! 12,-116! 32,-128! 42,-92 32,-62 18,-46 24,-34 40,-32! 18,-24 0,-40 -28,-60';

const flame = (): Svg =>
  layers(
    piece(
      CHEEKS,
      FLAME,
      fill('-32,-88 -22,-106 -2,-116 22,-104 28,-82 12,-58 -16,-62', CORE),
      stroke('M30 -84q4 20 -14 30M14 -44q0 10 10 14', 1, palette.deepWater),
    ),
    place({ x: -6, y: -92, scale: 0.8 }, mirrored(place({ x: 14 }, slitEye()))),
    detail('-26,-78! -6,-73 16,-80! 8,-65 -6,-61 -18,-66', palette.abyss),
    teeth({ x: -20, y: -76 }, { x: 10, y: -77 }, 4, 6),
    disc(-30, -83, 3.5, palette.lightWater),
    disc(22, -85, 4.5, palette.lightWater),
  );

const lantern = (): Svg =>
  layers(
    tapered('-32,-72 -50,-72 -60,-88', [7, 4, 2], FLAME),
    stroke('M-60 -88v12', 1.2),
    place(
      { x: -60, y: -62 },
      detail(
        '-9,-8! 9,-8! 7,12! -7,12!',
        palette.sky,
        fill('0,-5! 4,5 0,9 -4,5', palette.cinnabar),
        stroke('M-4 -8v20M4 -8v20', 0.7),
      ),
      detail('-12,-8! 0,-18! 12,-8!', palette.darkWood),
      detail(box(-9, 12, 18, 4), palette.darkWood),
    ),
  );

export const wisp: Figure = {
  face: { x: -4, y: -96, radius: 46 },
  floats: true,
  parts: [
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-46, -45, 46, 6], draw: tussock },
    { role: 'tail', pivot: { x: 0, y: -96 }, extent: [-47, -202, 53, -89], draw: tongues },
    { role: 'arm', pivot: { x: -32, y: -72 }, extent: [-74, -94, -21, -44], draw: lantern },
    { role: 'head', pivot: { x: 0, y: -80 }, extent: [-43, -141, 45, -21], draw: flame },
  ],
};
