import {
  box,
  disc,
  dots,
  fill,
  layers,
  mirrored,
  oval,
  place,
  repeat,
  rosette,
  type Svg,
  zigzag,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { face } from '@/art/people/face';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { purse } from '../parts/things';
import { vignette } from './frame';

const card = (colour: Colour): Svg =>
  detail(
    box(-10, -28, 20, 28),
    colour,
    detail(box(-7, -25, 14, 22), palette.cream),
    rosette(0, -14, 5.5, { petal: colour, heart: palette.gold }),
  );

const pedlar = (): Svg =>
  layers(
    piece(
      '-30,-30! -26,-62 0,-70 26,-62 30,-30!',
      palette.blue,
      dots({ x: -30, y: -70, width: 60, height: 40 }, 8, 1.2, palette.gold),
    ),
    tapered('-24,-60 -42,-52 -50,-68', [7, 6, 5], palette.blue),
    place({ x: -52, y: -72, scale: 0.8, turn: -14 }, card(palette.cinnabar)),
    disc(-50, -71, 5, palette.skin, 1.4),
    place(
      { y: -82, scale: 0.72 },
      face({ hair: '#B8642E', beard: 40 }),
      piece('-22,-20! -16,-42 16,-42 22,-20!', palette.green),
      trim('-26,-18 0,-21 26,-18', 5, palette.darkWood, palette.sand),
    ),
  );

const stall = (): Svg =>
  layers(
    mirrored(piece(box(72, -120, 6, 122), palette.wood)),
    pedlar(),
    piece(
      '-92,-116! -70,-140! 70,-140! 92,-116!',
      palette.cream,
      repeat(4, (index) =>
        fill(
          `${index * 40 - 70},-140! ${index * 40 - 50},-140! ${index * 52.5 - 66},-116! ${index * 52.5 - 92},-116!`,
          palette.cinnabar,
        ),
      ),
    ),
    repeat(7, (index) =>
      detail(
        `M${index * 26.3 - 92} -116a13.1 8 0 0 0 26.3 0Z`,
        index % 2 ? palette.cream : palette.cinnabar,
      ),
    ),
    piece(box(-80, -30, 160, 32), palette.wood, stroke('M-80 -19h160M-80 -8h160', 0.8)),
    detail(
      '-44,-30! 44,-30! 44,-10! 0,-2! -44,-10!',
      palette.cream,
      stroke(zigzag(-44, -14, 88, 4), 1.4, palette.cinnabar),
    ),
    place({ x: 42, y: -30, scale: 0.9, turn: -8 }, card(palette.plum)),
    place({ x: 58, y: -30, scale: 0.9, turn: 8 }, card(palette.fir)),
    place({ x: -58, y: -42, scale: 0.8 }, purse()),
    repeat(5, (index) => stroke(oval(62, index * 8 - 102, 5), 3.2, palette.ochre)),
  );

export const merchant = vignette('day', stall);
