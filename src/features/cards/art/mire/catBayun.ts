import {
  box,
  disc,
  fill,
  layers,
  mirrored,
  oval,
  place,
  repeat,
  shadow,
  type Svg,
} from '@/art/kit';
import { darken, palette } from '@/art/palette';
import type { Figure } from '../figure';
import { slitEye } from '../parts/anatomy';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { fur, shaggy } from '../parts/textures';

const FUR = '#4B4A5E';
const BIB = '#E6DFCB';

const stripes = (path: string): Svg => stroke(path, 4, darken(FUR, 0.5));

const ironClaws = (): Svg =>
  repeat(4, (index) =>
    place({ turn: index * 24 - 44 }, detail('-4,-8! -4,-22 -12,-34! 2,-24 4,-8!', '#DCE3E3')),
  );

const pillar = (): Svg =>
  layers(
    piece(
      '-30,-62! 34,-62! 30,-44 36,-14! -32,-14! -26,-44',
      palette.stone,
      stroke('M-14 -60v46M2 -60v46M18 -60v46', 0.9),
      shadow(box(18, -64, 24, 52)),
    ),
    trim('-48,-7 52,-7', 7, darken(palette.stone, 0.2), palette.gold),
    repeat(8, (index) =>
      detail(oval(index * 9 - 30, -26 - index * 3.4, 6, index % 2 ? 2 : 4.4), palette.gold),
    ),
    trim('-58,-66 -20,-66 20,-66 62,-66', 7, palette.cinnabar, palette.gold),
  );

const tail = (): Svg =>
  piece(
    shaggy('48,-100 76,-118 72,-164 84,-204 112,-210 120,-188 102,-182 98,-160 102,-112 62,-78', 3),
    FUR,
    stripes('M70 -130l34 6M70 -154l32 0M76 -184l26 10M96 -212l6 30'),
  );

const trunk = (): Svg =>
  layers(
    piece(
      shaggy('-36,-176 10,-184 44,-152 64,-108 52,-76 0,-74 -42,-80 -50,-130', 3),
      FUR,
      fill(shaggy('-46,-170 -6,-166 -4,-130 -24,-96 -48,-124', 3), BIB),
      stripes('M44 -156l-22 8M56 -136l-24 6M30 -172l-16 10'),
      fur({ x: -48, y: -180, width: 110, height: 104 }, 2, palette.mauve),
    ),
    piece('8,-84 14,-116 42,-124 62,-102 52,-76', FUR, stripes('M58 -114l-20 10M64 -98l-22 4')),
    piece('-2,-73! 2,-86 36,-88 44,-73!', BIB, stroke('M8 -82v9M17 -82v9')),
    tapered('-18,-132 -24,-84', [12, 10], FUR, stripes('M-34 -112h22M-34 -100h22')),
    place({ x: -26, y: -78, scale: 0.55, turn: 200 }, ironClaws()),
    piece(oval(-26, -80, 14, 9), BIB, stroke('M-31 -82v10M-22 -82v10')),
  );

const head = (): Svg =>
  place(
    { x: -22, y: -200, scale: 1.12, turn: -7 },
    mirrored(
      piece('12,-26! 40,-58! 42,-8!', FUR, fill('22,-26! 36,-45! 37,-16!', palette.blush)),
      stroke('M40 -58l3 -9', 2),
    ),
    piece(
      shaggy('0,-33 32,-24 48,4 28,26 0,32 -28,26 -48,4 -32,-24', 3),
      FUR,
      stripes('M-3 -34v14M-14 -32l3 11M9 -32l-3 11M48 -2l-14 2M-48 -2l12 2'),
    ),
    place(
      { x: -4 },
      detail(
        '-20,12! 0,12 20,12! 12,26 0,30 -12,26',
        palette.darkRed,
        fill(oval(0, 29, 8, 6), palette.blush),
      ),
      mirrored(
        place({ x: 17, y: -7, scale: 1.25 }, slitEye('#C7E060')),
        detail('8,16! 11,27! 14,15!', palette.cream),
        detail('0,6! 12,4 24,9! 14,17 0,13!', BIB),
        stroke('M18 9l38 -8M18 12l40 2M16 14l34 12', 1, palette.cream),
      ),
      detail('-6,1! 6,1! 0,9!', palette.blush),
    ),
  );

const collar = (): Svg =>
  layers(
    trim('-52,-172 -24,-158 16,-172', 4.5, palette.gold, palette.darkWood),
    disc(-26, -148, 8, palette.gold, 1.4),
    stroke('M-26 -148v7', 1.6),
  );

const body = (): Svg => layers(trunk(), collar());

const paw = (): Svg =>
  layers(
    tapered(
      '-36,-146 -70,-134 -92,-156',
      [15, 12, 11],
      FUR,
      stripes('M-62 -150l2 28M-74 -150l-10 22'),
    ),
    place(
      { x: -96, y: -162, scale: 1.1, turn: -30 },
      ironClaws(),
      piece(oval(0, 0, 13, 12), BIB, fill(oval(0, 3, 6, 5), palette.blush)),
    ),
  );

export const catBayun: Figure = {
  face: { x: -24, y: -206, radius: 56 },
  parts: [
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-60, -75, 64, 2], draw: pillar },
    { role: 'tail', pivot: { x: 52, y: -88 }, extent: [44, -214, 126, -71], draw: tail },
    { role: 'arm', pivot: { x: -36, y: -146 }, extent: [-138, -201, -17, -118], draw: paw },
    { role: 'body', pivot: { x: 0, y: -74 }, extent: [-57, -188, 70, -56], draw: body },
    { role: 'head', pivot: { x: -18, y: -172 }, extent: [-91, -283, 42, -155], draw: head },
  ],
};
