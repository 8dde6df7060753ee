import { fill, layers, oval, place, type Svg, tube } from '@/art/kit';
import { darken, palette } from '@/art/palette';
import type { Figure } from '../figure';
import { slitEye, teeth } from '../parts/anatomy';
import { detail, piece, stroke, tapered } from '../parts/pieces';
import { fur, shaggy } from '../parts/textures';

const GREY = '#8E9498';
const DARK = darken(GREY, 0.3);
const PALE = '#DDD9CB';

const paw = (): Svg =>
  detail('8,-12! -6,-12 -17,-6 -18,0! 9,0!', GREY, stroke('M-11 -6v6M-4 -6v6'));

const tail = (): Svg =>
  piece(
    shaggy('52,-96 74,-104 88,-128 98,-152 106,-120 96,-88 66,-76', 4),
    GREY,
    fur({ x: 56, y: -150, width: 54, height: 80 }, -5),
    fill(oval(100, -152, 18, 22), PALE),
  );

const legs = (): Svg =>
  layers(
    tapered('-22,-74 -16,-40 -26,-8', [13, 7, 6], DARK),
    tapered('38,-78 28,-48 42,-30 34,-8', [15, 9, 6, 5], DARK),
    place({ x: -27, scale: 0.9 }, paw()),
    place({ x: 33, scale: 0.9 }, paw()),
    tapered('-36,-76 -48,-42 -66,-10', [16, 8, 6], GREY),
    place({ x: -66 }, paw()),
    tapered(
      '52,-80 52,-50 74,-32 72,-8',
      [20, 13, 6, 6],
      GREY,
      fur({ x: 36, y: -80, width: 40, height: 40 }),
    ),
    place({ x: 71 }, paw()),
  );

const trunk = (): Svg =>
  piece(
    shaggy('-56,-108 -26,-128 10,-114 48,-108 70,-88 56,-62 26,-70 -8,-56 -44,-58 -60,-80', 4),
    GREY,
    fill('-40,-134! 70,-116! 64,-92 20,-94 -20,-100', DARK),
    fill(oval(-44, -58, 30, 22), PALE),
    fur({ x: -60, y: -126, width: 134, height: 70 }, 6),
    stroke('M-4 -92q-5 12 0 24M6 -92q-5 10 0 20M16 -90q-4 8 0 15'),
  );

const jaws = (): Svg =>
  layers(
    piece('-4,8! -44,20! -44,27 -14,28 8,20', PALE),
    fill('-44,2! 0,2! -6,16! -42,20!', palette.darkRed),
    teeth({ x: -43, y: 20 }, { x: -14, y: 15 }, 4, -6),
    detail(tube('-14,14 -30,17 -38,28 -36,38', [3, 5, 3]), palette.cinnabar),
    teeth({ x: -50, y: 2 }, { x: -12, y: 7 }, 5, 8),
  );

const head = (): Svg =>
  place(
    { x: -58, y: -112, turn: -4 },
    piece(
      shaggy('0,-24 28,-20 38,6 24,34 0,34 -8,10', 5),
      PALE,
      fur({ x: 0, y: -20, width: 40, height: 54 }, 5),
    ),
    piece('-12,-18! -10,-52! 8,-22!', DARK),
    jaws(),
    piece(
      '22,-6 12,-24 -10,-25 -24,-14 -54,-11! -56,-2 -50,4! -12,8! 8,16',
      GREY,
      fill('-56,0! -20,-1 4,4 14,20! -56,20!', PALE),
      stroke('M-36 -10q4 2 4 6M-30 -11q4 2 4 6'),
    ),
    piece('4,-20! 20,-54! 25,-12!', GREY, fill('11,-20! 19,-41! 21,-17!', palette.mauve)),
    detail(oval(-54, -7, 6, 5), palette.ink),
    place({ x: -13, y: -11, scale: 0.85 }, slitEye()),
    tapered(
      '30,-12 30,12 16,34',
      [2.5, 2.5],
      palette.ochre,
      stroke('M24 -4l12 3M24 6l12 4M20 16l12 6M14 24l10 8'),
    ),
    tapered('16,34 12,46 18,56', [2.5, 2], palette.ochre),
  );

export const wolf: Figure = {
  face: { x: -70, y: -116, radius: 46 },
  parts: [
    { role: 'tail', pivot: { x: 58, y: -90 }, extent: [47, -155, 113, -66], draw: tail },
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-87, -104, 85, 2], draw: legs },
    { role: 'body', pivot: { x: 10, y: -70 }, extent: [-67, -131, 77, -45], draw: trunk },
    { role: 'head', pivot: { x: -44, y: -104 }, extent: [-121, -170, -12, -51], draw: head },
  ],
};
