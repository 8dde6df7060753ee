import { box, disc, layers, oval, place, shadow, type Svg } from '@/art/kit';
import { birds } from '@/art/nature/birds';
import { palette } from '@/art/palette';
import { detail, piece, stroke, trim } from '../parts/pieces';
import { fur } from '../parts/textures';
import { sword } from '../parts/things';
import { deadTree } from '../lands/props';
import { vignette } from './frame';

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

export const defeat = vignette('dusk', aftermath);
