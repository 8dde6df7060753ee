import {
  box,
  disc,
  layers,
  mirrored,
  oval,
  place,
  rosette,
  scales,
  shadow,
  type Svg,
} from '@/art/kit';
import { birds } from '@/art/nature/birds';
import { crystalCluster } from '@/art/nature/crystal';
import { sun } from '@/art/nature/sun';
import { palette } from '@/art/palette';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { fur } from '../parts/textures';
import { crown, purse, sword } from '../parts/things';
import { deadTree } from '../lands/props';
import { vignette } from './frame';

const banner = (): Svg =>
  layers(
    tapered('0,0 0,-104', [2, 2], palette.wood),
    disc(0, -107, 4, palette.gold, 1),
    piece(
      '2,-100! 26,-102 54,-94! 38,-84! 52,-70! 24,-72 2,-68!',
      palette.cinnabar,
      rosette(20, -86, 9),
    ),
  );

const triumph = (): Svg =>
  layers(
    place({ y: -96, scale: 0.85 }, sun()),
    mirrored(place({ x: 52, y: -4, turn: 14 }, banner())),
    piece(
      '-84,6! -48,-16 0,-24 48,-16 84,6!',
      palette.gold,
      scales({ x: -84, y: -26, width: 168, height: 34 }, 4),
    ),
    place({ y: -16, scale: 1.05 }, crown()),
    place({ x: -50, y: -14, scale: 0.7, turn: -10 }, purse()),
    place({ x: 48, y: -8, scale: 0.9, turn: 10 }, crystalCluster(palette.cinnabar)),
  );

const fallenHelmet = (): Svg =>
  layers(
    piece(
      'M-27 0C-31 -26 -6 -30 0 -52C6 -30 31 -26 27 0Z',
      palette.steel,
      shadow(box(8, -54, 30, 56)),
      stroke('M-8 -30l6 8l-5 8'),
    ),
    trim('-29,-2 0,-4 29,-2', 4.5, palette.gold),
  );

const aftermath = (): Svg =>
  layers(
    disc(-10, -52, 42, palette.lowSun),
    place({ x: 70, y: -24, scale: 0.46 }, deadTree('#3B3440')),
    piece(
      '-96,6! -50,-22 0,-30 50,-22 96,6!',
      palette.moss,
      fur({ x: -80, y: -28, width: 160, height: 30 }),
    ),
    place({ x: -14, y: -72, scale: 2.1, turn: 188 }, sword()),
    place({ x: 34, y: -12, scale: 0.8, turn: 24 }, fallenHelmet()),
    place(
      { x: -56, y: -20, turn: -20 },
      piece(oval(0, 0, 24, 20), palette.gold),
      detail(oval(0, 0, 19, 15), palette.cinnabar),
      stroke('M4 -20l-6 12l7 6l-5 10', 1.8),
    ),
    place({ x: -64, y: -116, scale: 1.1 }, birds()),
  );

export const victory = vignette('day', triumph);
export const defeat = vignette('dusk', aftermath);
