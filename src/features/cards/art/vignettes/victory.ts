import {
  disc,
  each,
  layers,
  mirrored,
  oval,
  place,
  repeat,
  scaleInk,
  scales,
  type Svg,
  tube,
} from '@/art/kit';
import { crystalCluster } from '@/art/nature/crystal';
import { palette } from '@/art/palette';
import { wing } from '../parts/anatomy';
import { detail, piece, stroke } from '../parts/pieces';
import { crown, fireFeather, purse, sparkle } from '../parts/things';
import { vignette } from './frame';

/** Each plume's stem, and where and at what angle its eye sits. */
const TAIL = [
  ['0,-44 30,-30 62,-40 82,-58', { x: 79, y: -55, turn: 42 }],
  ['0,-44 22,-22 50,-20 72,-27', { x: 68, y: -26, turn: 74 }],
  ['0,-44 12,-24 28,-10 48,-4', { x: 44, y: -5, turn: 98 }],
] as const;

const halo = (): Svg =>
  layers(
    repeat(24, (ray) =>
      place(
        { turn: ray * 15 },
        detail('-7,-44! 0,-60! 7,-44!', ray % 2 ? palette.lowSun : palette.sky),
      ),
    ),
    disc(0, 0, 46, palette.cream, 1.1),
  );

const firebird = (): Svg =>
  layers(
    mirrored(
      each(TAIL, ([stem, eye]) =>
        layers(
          detail(tube(stem, [3, 4.5, 1.5]), palette.cinnabar),
          stroke(stem, 1, palette.gold),
          place({ ...eye, scale: 0.82 }, fireFeather()),
        ),
      ),
      place(
        { x: 13, y: -66, scale: 0.54, turn: 22 },
        scaleInk(wing(palette.cinnabar, palette.gold), 0.7),
      ),
      stroke('M5 -40l2 14l-4 4m4 -4l5 4', 2.4),
    ),
    each([-8, 26, 60], (turn) => place({ x: -1, y: -114, turn, scale: 0.42 }, fireFeather())),
    detail('-10,-114! -18,-112 -23,-106! -10,-107!', palette.gold),
    piece(
      '-12,-111 -4,-119 5,-112 5,-96 15,-76 14,-52 0,-35! -15,-52 -17,-74 -6,-94 -6,-103',
      palette.cinnabar,
      detail(
        oval(-1, -63, 10.5, 21),
        palette.gold,
        scales({ x: -14, y: -86, width: 28, height: 46 }, 3),
      ),
      stroke('M-9 -93q8 4 17 0', 3, palette.gold),
    ),
    disc(-5, -111, 2.9, palette.cream, 0.8),
    disc(-5.6, -111, 1.5, palette.ink),
  );

const hoard = (): Svg =>
  layers(
    piece(
      '-46,20! -28,-10 0,-24 28,-10 46,20!',
      palette.gold,
      scales({ x: -76, y: -24, width: 152, height: 40 }, 4),
    ),
    place({ x: -104, y: 10, scale: 0.7, turn: -10 }, crown()),
    place({ x: 104, y: 12, scale: 0.8, turn: 10 }, crystalCluster(palette.cinnabar)),
  );

const triumph = (): Svg =>
  layers(
    place({ y: -86 }, halo()),
    hoard(),
    firebird(),
    place({ y: 1, scale: 0.8 }, purse()),
    mirrored(place({ x: 104, y: -118, scale: 0.7 }, sparkle(palette.gold))),
  );

export const victory = vignette('day', triumph);
