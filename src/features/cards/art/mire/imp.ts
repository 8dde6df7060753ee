import { disc, fill, layers, mirrored, oval, place, type Svg, tube } from '@/art/kit';
import { darken, palette } from '@/art/palette';
import type { Figure } from '../figure';
import { fist, roundEye, teeth } from '../parts/anatomy';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { fur, shaggy } from '../parts/textures';

const HIDE = '#B8503A';

const duckFoot = (): Svg =>
  detail('5,-9! -20,-10! -15,-5! -26,-2! -16,0! 6,0!', palette.gold, stroke('M2 -5l-17 0', 0.7));

const legs = (): Svg =>
  layers(
    tapered('-6,-44 -22,-30 -12,-8', [9, 5, 3], darken(HIDE, 0.2)),
    tapered('12,-44 14,-26 28,-8', [10, 5, 3], HIDE),
    place({ x: -12 }, duckFoot()),
    place({ x: 28 }, duckFoot()),
  );

const tail = (): Svg =>
  layers(
    tapered('18,-46 42,-44 52,-64 44,-82', [4, 2.5, 2], HIDE),
    place({ x: 44, y: -82, turn: -14 }, detail('0,4! -9,0! 0,-18! 9,0!', palette.darkRed)),
  );

const batWing = (): Svg =>
  piece(
    '12,-74! 26,-104 50,-112! 46,-98 52,-88! 40,-86 38,-74! 28,-76 20,-64!',
    palette.plum,
    stroke('M26 -102L50 -88M26 -102L38 -74', 0.9, palette.mauve),
  );

const belly = (): Svg =>
  layers(
    piece(
      shaggy('0,-84 20,-74 26,-52 12,-34 -12,-36 -20,-58', 2.5),
      HIDE,
      fill(oval(-6, -54, 12, 15), palette.lowSun),
      fur({ x: -20, y: -80, width: 46, height: 44 }),
    ),
    trim('-19,-44 2,-38 25,-45', 3, palette.lightWood, palette.darkWood),
  );

const head = (): Svg =>
  place(
    { x: -8, y: -98, turn: -8 },
    mirrored(
      piece(
        '10,-18! 20,-30 18,-46! 30,-30 22,-12!',
        palette.cream,
        stroke('M16 -24l10 2M19 -31l9 0', 0.8),
      ),
      piece('22,-6! 46,-14! 38,4 22,10!', HIDE, fill('26,-2! 40,-9! 34,3', palette.lowSun)),
    ),
    piece(shaggy('0,-24 22,-16 27,4 14,22 -10,24 -26,8 -22,-14', 1.6), HIDE),
    detail('-8,-20! -6,-34! 0,-26! 6,-34! 8,-20!', palette.darkRed),
    place({ x: -14, y: -7 }, roundEye(6.5)),
    place({ x: 5, y: -7 }, roundEye(7.5)),
    stroke('M-22 -17l12 5M-2 -13l15 -6', 2.4),
    detail('-19,9! -2,12 17,5! 10,17 -6,20', palette.ink),
    teeth({ x: -15, y: 11 }, { x: 12, y: 9 }, 4, 5),
    detail(oval(-9, 3, 8, 5.5), palette.blush),
    disc(-12, 3, 1.4, palette.ink),
    disc(-6, 3, 1.4, palette.ink),
  );

const ovenFork = (): Svg =>
  layers(
    tapered('-40,-30 -52,-104', [2, 2], palette.wood),
    place(
      { x: -52, y: -104, turn: -9 },
      mirrored(detail(tube('0,0 11,-8 10,-22 14,-28', [2.5, 2.5, 1]), palette.steel)),
    ),
    tapered('-12,-70 -30,-58 -44,-66', [6, 4, 3.5], HIDE),
    place({ x: -46, y: -67, scale: 0.58, flip: true }, fist(HIDE)),
  );

export const imp: Figure = {
  face: { x: -8, y: -104, radius: 42 },
  parts: [
    { role: 'tail', pivot: { x: 18, y: -46 }, extent: [10, -102, 58, -36], draw: tail },
    { role: 'wing', pivot: { x: 14, y: -70 }, extent: [9, -115, 55, -61], draw: batWing },
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-40, -58, 36, 2], draw: legs },
    { role: 'arm', pivot: { x: -12, y: -70 }, extent: [-73, -137, -2, -24], draw: ovenFork },
    { role: 'body', pivot: { x: 2, y: -40 }, extent: [-26, -87, 32, -25], draw: belly },
    { role: 'head', pivot: { x: -4, y: -80 }, extent: [-58, -149, 38, -67], draw: head },
  ],
};
