import { disc, fill, layers, limb, oval, place, repeat, scales, type Svg, union } from '@/art/kit';
import { darken, palette } from '@/art/palette';
import type { Figure } from '../figure';
import { BONE, plume, slitEye, wing } from '../parts/anatomy';
import { detail, piece, stroke } from '../parts/pieces';
import { fur, shaggy } from '../parts/textures';

const BLACK = '#33364A';
const SHEEN = '#6F86B0';

const talon = (): Svg =>
  union(
    [limb('4,-26 0,-4', [3, 2.4]), limb('0,-4 -10,-2 -14,4', [2.4, 1]), limb('0,-4 8,2', [2.4, 1])],
    palette.ochre,
    { stroke: 1.2 },
  );

const perch = (): Svg =>
  layers(
    piece(
      '-40,-10 -34,-24 -8,-32 20,-34 36,-22 34,-4 18,0! -36,0!',
      BONE,
      fill(oval(14, -18, 8, 7), palette.ink),
      fill(oval(-31, -14, 3, 4), palette.ink),
      stroke('M-34 -6h34M-28 -6v6M-21 -6v6M-14 -6v6M-7 -6v6M-6 -31l3 8l-4 4'),
    ),
    detail('24,-31! 36,-44! 34,-24!', BONE),
    place({ x: -8, y: -32 }, talon()),
    place({ x: 12, y: -34 }, talon()),
  );

const tail = (): Svg =>
  repeat(4, (index) => place({ x: 22, y: -66, turn: 96 + index * 12 }, plume(52, BLACK, SHEEN)));

const farWing = (): Svg =>
  place({ x: 2, y: -90, scale: 0.74, turn: -28 }, wing(darken(BLACK, 0.3), SHEEN));

const nearWing = (): Svg => place({ x: 12, y: -84, scale: 0.82, turn: 10 }, wing(BLACK, SHEEN));

const trunk = (): Svg =>
  piece(
    '-30,-94 -8,-108 20,-94 34,-66 16,-50 -14,-56',
    BLACK,
    scales({ x: -32, y: -100, width: 68, height: 52 }, 5, palette.steel),
  );

const head = (): Svg =>
  place(
    { x: -28, y: -114, turn: -4 },
    piece(
      shaggy('0,-19 18,-10 22,12 8,26 -10,22 -16,0', 3),
      BLACK,
      fur({ x: -10, y: 0, width: 32, height: 24 }, 2, palette.steel),
    ),
    detail('-12,3! -42,14! -26,16 -8,13!', palette.stone),
    stroke(oval(-35, 19, 7), 3.4),
    stroke(oval(-35, 19, 7), 1.8, palette.gold),
    disc(-35, 27, 3.5, palette.cinnabar, 1),
    piece('-10,-12! -32,-9 -50,5! -28,3 -10,5!', palette.steel, stroke('M-22 -5h6', 1.4)),
    place({ y: -5, scale: 0.8 }, slitEye()),
  );

export const raven: Figure = {
  face: { x: -40, y: -110, radius: 40 },
  parts: [
    { role: 'wing', pivot: { x: -4, y: -92 }, extent: [-26, -192, 40, -78], draw: farWing },
    { role: 'tail', pivot: { x: 22, y: -66 }, extent: [20, -74, 76, -28], draw: tail },
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-43, -66, 40, 3], draw: perch },
    { role: 'body', pivot: { x: 2, y: -56 }, extent: [-33, -111, 37, -46], draw: trunk },
    { role: 'wing', pivot: { x: 12, y: -84 }, extent: [-2, -189, 76, -70], draw: nearWing },
    { role: 'head', pivot: { x: -16, y: -100 }, extent: [-80, -136, 1, -79], draw: head },
  ],
};
