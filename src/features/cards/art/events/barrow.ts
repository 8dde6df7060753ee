import {
  box,
  disc,
  dots,
  each,
  fill,
  layers,
  oval,
  place,
  rosette,
  scales,
  type Svg,
  zigzag,
} from '@/art/kit';
import { birds } from '@/art/nature/birds';
import { tufts } from '@/art/nature/tufts';
import { palette } from '@/art/palette';
import { face } from '@/art/people/face';
import { boot } from '../parts/anatomy';
import { piece, stroke, trim } from '../parts/pieces';
import { sword } from '../parts/things';
import { vignette } from '../vignettes/frame';
import { GREY } from './folk';

const HOLLOW = '-84,6! -74,-40 -36,-68 36,-68 74,-40 84,6!';

const sleepingHead = (): Svg =>
  layers(
    face({ hair: GREY, beard: 64 }),
    each(
      [-6, 14],
      (x) => fill(oval(x, -3, 5.4, 4), palette.skin) + stroke(`M${x - 4} -3q4 4 8 0`, 1.4),
    ),
    piece('-24,-14! -18,-36 0,-58! 18,-36 24,-14!', palette.steel),
    trim('-25,-15 0,-17 25,-15', 3.6, palette.gold),
  );

const sleeper = (): Svg =>
  layers(
    piece(box(-70, -12, 140, 18), palette.stone, stroke(zigzag(-68, 0, 140, 5))),
    place({ x: 60, y: -20, turn: -90, scale: 0.5 }, boot(palette.cinnabar)),
    piece(
      '-44,-12! -40,-34 -8,-42 22,-32 44,-28! 44,-12!',
      palette.steel,
      scales({ x: -46, y: -44, width: 92, height: 34 }, 3.4),
    ),
    piece(
      '4,-39! 22,-34 46,-30! 48,-6! 2,-6!',
      palette.cinnabar,
      dots({ x: 2, y: -40, width: 48, height: 36 }, 7, 1.3, palette.gold),
    ),
    place({ x: -42, y: -32, turn: -48, scale: 0.6 }, sleepingHead()),
  );

const openMound = (): Svg =>
  layers(
    place({ x: 4, y: -108, turn: 176, scale: 1.1 }, place({ y: 12 }, sword())),
    piece(
      '-124,8! -96,-50 -44,-92 44,-92 96,-50 124,8!',
      palette.moss,
      tufts({ x: -100, y: -88, width: 200, height: 60 }, { count: 22 }),
    ),
    stroke(HOLLOW, 12),
    stroke(HOLLOW, 9, palette.stone),
    piece(HOLLOW, '#3B3440'),
    sleeper(),
    each(
      [
        [-8, -52, 2.4],
        [4, -57, 3.4],
      ] as const,
      ([x, y, radius]) => stroke(oval(x, y, radius), 1.2, palette.cream),
    ),
    place(
      { x: 90, y: -8 },
      disc(0, 0, 19, palette.gold, 1.6),
      disc(0, 0, 15, palette.blue, 1),
      rosette(0, 0, 11),
    ),
    place({ x: -60, y: -120 }, birds()),
  );

export const barrow = vignette('dusk', openMound);
