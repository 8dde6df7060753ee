import { flag } from '@/art/buildings/flag';
import {
  box,
  disc,
  dots,
  layers,
  oval,
  place,
  repeat,
  rosette,
  scales,
  shadow,
  type Svg,
} from '@/art/kit';
import { sun } from '@/art/nature/sun';
import { palette } from '@/art/palette';
import { face } from '@/art/people/face';
import type { Figure } from '../figure';
import { boot, fist } from '../parts/anatomy';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';

export const GREY = '#DAD6C8';

const cloak = (): Svg =>
  piece(
    '-24,-204 -60,-188 -84,-130 -112,-72! -90,-66 -80,-42! -56,-50 -34,-44! -10,-90 16,-200',
    palette.cinnabar,
    dots({ x: -120, y: -200, width: 140, height: 170 }, 15, 2, palette.gold),
    stroke('M-44 -180Q-62 -110 -78 -48M-30 -160Q-42 -100 -52 -54'),
    shadow('-34,-200! -58,-30! 20,-30!'),
    trim('-114,-76 -90,-70 -78,-47 -56,-54 -32,-48', 5, palette.gold),
  );

const legs = (): Svg =>
  layers(
    tapered(
      '-18,-98 -34,-68 -44,-44',
      [20, 17, 12],
      palette.blue,
      dots({ x: -60, y: -90, width: 60, height: 50 }, 9, 1.2, palette.cream),
    ),
    tapered(
      '18,-98 42,-74 42,-44',
      [20, 18, 12],
      palette.blue,
      dots({ x: 10, y: -90, width: 60, height: 50 }, 9, 1.2, palette.cream),
    ),
    place({ x: -46 }, boot(palette.cinnabar)),
    place({ x: 42 }, boot(palette.cinnabar)),
  );

const mailCoat = (): Svg =>
  layers(
    piece(
      '-42,-130! 44,-130! 62,-76! 4,-66 -58,-74!',
      palette.cream,
      trim('-58,-80 -28,-74 4,-72 34,-75 62,-82', 4.5, palette.cinnabar, palette.cream),
    ),
    piece(
      '-48,-194 0,-208 46,-194 54,-162 46,-130! 56,-96! 2,-86 -52,-94! -44,-130! -52,-160',
      palette.steel,
      scales({ x: -58, y: -210, width: 116, height: 130 }, 4.5),
      shadow('-60,-210! -32,-210! -24,-150 -32,-80! -60,-80!'),
      trim('-54,-97 -26,-91 2,-89 30,-92 58,-99', 4, palette.gold),
    ),
    trim('-45,-133 -22,-128 2,-127 26,-129 47,-133', 7, palette.darkWood, palette.gold),
    disc(4, -156, 17, palette.gold, 1.6),
    rosette(4, -156, 12, { petal: palette.cream }),
  );

const helmet = (): Svg =>
  layers(
    piece(
      'M-27 -16C-31 -42 -6 -46 0 -68C6 -46 31 -42 27 -16Z',
      palette.steel,
      shadow('M8 -16Q14 -40 0 -70H40V-16Z'),
      stroke('M-17 -28q2 -9 9 -15', 2.5, palette.cream),
      stroke('M0 -66V-20', 2, palette.gold),
    ),
    trim('-29,-17 0,-20 29,-17', 4.5, palette.gold),
    place({ y: -58, scale: 0.8 }, place({ flip: true }, flag())),
  );

const head = (): Svg =>
  place(
    { x: 5, y: -214, scale: 1.08, turn: 3 },
    piece(
      '-27,-16! 27,-16! 32,26! 0,34 -40,26!',
      palette.steel,
      scales({ x: -42, y: -16, width: 80, height: 54 }, 3.5),
    ),
    face({ hair: GREY, beard: 54 }),
    helmet(),
  );

const mace = (): Svg =>
  layers(
    tapered(
      '0,22 0,-60',
      [4, 4],
      palette.darkWood,
      stroke('M-5 -20l10 -5M-5 -30l10 -5M-5 -40l10 -5', 1.6, palette.gold),
    ),
    disc(0, 24, 6, palette.gold, 1.4),
    place(
      { y: -70 },
      repeat(8, (index) =>
        place({ turn: index * 45 }, detail('-6,-16! 0,-30! 6,-16!', palette.gold)),
      ),
      piece(
        oval(0, 0, 19),
        palette.steel,
        shadow(oval(10, 8, 18)),
        stroke('M0 -19q-12 19 0 38M0 -19q12 19 0 38M-19 0h38'),
      ),
    ),
  );

const arm = (): Svg =>
  layers(
    tapered(
      '-40,-182 -72,-166 -86,-190',
      [18, 15, 11],
      palette.steel,
      scales({ x: -104, y: -206, width: 90, height: 64 }, 4.5),
    ),
    trim('-96,-182 -85,-187 -74,-193', 4.5, palette.gold),
    place({ x: -88, y: -200, turn: -10 }, mace(), place({ scale: 1.1 }, fist())),
  );

const KITE = '0,-54 32,-41 37,-4 22,42 0,80! -22,42 -37,-4 -32,-41';

const shield = (): Svg =>
  place(
    { x: 62, y: -140, turn: -7 },
    piece(
      KITE,
      palette.gold,
      dots({ x: -40, y: -56, width: 80, height: 140 }, 7, 1, palette.darkRed),
    ),
    place({ scale: 0.83 }, detail(KITE, palette.cinnabar, shadow(box(0, -60, 50, 150)))),
    place({ y: -8, scale: 0.48 }, sun()),
    rosette(0, 34, 7),
  );

export const ilya: Figure = {
  face: { x: 7, y: -216, radius: 44 },
  parts: [
    { role: 'tail', pivot: { x: -16, y: -196 }, extent: [-115, -213, 19, -39], draw: cloak },
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-64, -122, 81, 3], draw: legs },
    { role: 'body', pivot: { x: 0, y: -90 }, extent: [-61, -211, 65, -63], draw: mailCoat },
    { role: 'head', pivot: { x: 4, y: -194 }, extent: [-42, -299, 41, -153], draw: head },
    { role: 'guard', pivot: { x: 44, y: -176 }, extent: [19, -197, 101, -58], draw: shield },
    { role: 'arm', pivot: { x: -40, y: -182 }, extent: [-132, -301, -18, -147], draw: arm },
  ],
};
