import {
  box,
  disc,
  type Drawing,
  each,
  fill,
  layers,
  oval,
  place,
  repeat,
  scaleInk,
  scales,
  type Svg,
  tube,
  union,
} from '@/art/kit';
import { birch } from '@/art/nature/birch';
import { birds } from '@/art/nature/birds';
import { type Colour, palette } from '@/art/palette';
import { detail, piece, stroke, tapered } from '../parts/pieces';
import { purse } from '../parts/things';
import { vignette } from './frame';
import type { Likeness } from './likenesses';
import { rider, steed } from './rider';

const slit = (x: number, y: number): Svg =>
  fill(`M${x - 1.5} ${y}v-5a1.5 1.5 0 0 1 3 0v5Z`, palette.ink);

const domedTower = (height: number, dome: Colour): Svg =>
  layers(
    detail(box(-6, -height, 12, height), palette.cream, slit(0, 11 - height)),
    place(
      { y: -height },
      stroke('M0 -20v-7', 1),
      detail(
        'M-6 0C-17 -10 -3 -13 0 -22C3 -13 17 -10 6 0Z',
        dome,
        scales({ x: -12, y: -22, width: 24, height: 24 }, 2.4),
      ),
    ),
  );

const tentedTower = (): Svg =>
  layers(
    detail(
      box(-9, -28, 18, 28),
      palette.wood,
      stroke(
        repeat(6, (log) => `M-9 ${-4 - log * 4}h18`),
        0.6,
      ),
      slit(0, -16),
    ),
    detail('0,-50! 0,-57! 9,-54!', palette.gold),
    detail(
      '-12,-28! 0,-51! 12,-28!',
      palette.cinnabar,
      scales({ x: -12, y: -50, width: 24, height: 24 }, 2.4),
    ),
  );

const town = (): Svg =>
  layers(
    piece('-72,22! -44,0 0,-4 44,0 90,22! 0,24', palette.meadow),
    place({ x: -15 }, domedTower(38, palette.blue)),
    place({ x: 15 }, domedTower(38, palette.green)),
    domedTower(52, palette.gold),
    repeat(16, (stake) =>
      place(
        { x: stake * 4.6 - 34.5, y: 3 },
        detail('-2.3,0! -2.3,-16! 0,-20! 2.3,-16! 2.3,0!', palette.lightWood),
      ),
    ),
    each([-39, 39], (x) => place({ x, y: 4 }, tentedTower())),
    detail('M-10 4v-14a10 10 0 0 1 20 0v14Z', palette.cinnabar),
    detail('M-6.5 4v-13a6.5 6.5 0 0 1 13 0v13Z', palette.darkWood),
  );

const wayHome = (): Svg =>
  layers(
    disc(66, -92, 44, palette.cream),
    place({ x: 66, y: -46, scale: 1.05 }, scaleInk(town(), 0.8)),
    union([tube('-160,10 -60,8 30,4 74,-16 66,-42', [16, 16, 13, 9, 6])], palette.sand, {
      stroke: 0.9,
    }),
    fill(oval(-54, 6, 46, 4), palette.ochre, 0.35),
  );

const pennant = (): Svg =>
  layers(
    place(
      { x: 18, flip: true },
      detail(
        '4,-138! -16,-141 -34,-136 -50,-140! -40,-131! -50,-122! -32,-120 -14,-124 3,-121!',
        palette.cinnabar,
        disc(-14, -132, 4.5, palette.gold, 0.8),
      ),
    ),
    tapered('-8,-44 15,-140', [1.3, 1.3], palette.wood),
  );

const ridingHome = (hero: Likeness): Svg =>
  layers(
    place({ x: -96, y: -120, scale: 0.7 }, birds()),
    place({ x: 112, y: 14, scale: 0.42 }, scaleInk(birch(), 0.7)),
    place(
      { x: -44, y: 6 },
      steed(),
      place({ x: 4 }, pennant()),
      rider(hero),
      place({ x: -38, y: -52, scale: 0.8, turn: 10 }, purse()),
    ),
  );

export const homecoming = (hero: Likeness): Drawing =>
  vignette('day', () => ridingHome(hero), wayHome);
