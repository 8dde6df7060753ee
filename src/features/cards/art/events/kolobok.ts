import { izba } from '@/art/buildings/izba';
import { disc, each, fill, layers, mirrored, oval, place, shadow, type Svg, tube } from '@/art/kit';
import { palette } from '@/art/palette';
import { detail, piece, stroke } from '../parts/pieces';
import { vignette } from '../vignettes/frame';
import { FOX, foxHead } from './beasts';

const loaf = (): Svg =>
  layers(
    piece(
      oval(0, 0, 34),
      palette.gold,
      fill('M-40 0a40 36 0 0 0 80 -14V40H-40Z', palette.ochre),
      stroke('M-14 -30l5 7M-2 -33l4 8M11 -31l3 7', 1.6, palette.darkWood),
    ),
    mirrored(
      disc(20, 6, 7, palette.blush),
      detail(oval(11, -7, 5, 6), palette.cream, disc(11, -6, 3, palette.ink)),
      stroke('M5 -17q7 -5 13 0', 1.6),
    ),
    detail('-11,9! 0,11 11,9! 6,21 -6,21', palette.darkRed, disc(0, 22, 6, palette.blush)),
    stroke('M-3 3q3 4 6 0', 1.4),
  );

const note = (): Svg => fill(oval(0, 0, 4, 3), palette.ink) + stroke('M3.4 0V-15q2 5 7 6', 1.6);

const waitingFox = (): Svg =>
  layers(
    piece(tube('8,-6 28,-16 30,-44', [4, 12, 0]), FOX, disc(32, -44, 14, palette.cream)),
    piece(
      '-17,0! -14,-26 -8,-48! 8,-48! 14,-26 18,0!',
      FOX,
      fill(oval(-1, -36, 7, 16), palette.cream),
      stroke('M-7 -18V0M1 -16V0M8 -18V0'),
    ),
    place({ y: -56, scale: 1.45, turn: -10 }, foxHead()),
  );

const rollingBy = (): Svg =>
  layers(
    detail(tube('-74,-38 -56,-22 -10,-2 60,30', [3, 10, 20, 30]), palette.sand),
    place({ x: -80, y: -34, scale: 0.34 }, izba()),
    place({ x: 78, y: -10 }, waitingFox()),
    shadow(oval(-4, 2, 28, 5)),
    stroke('M-46 -52l-16 -7M-46 -36l-22 -6M-42 -20l-14 -3', 1.4),
    place({ x: -4, y: -42, turn: 14 }, loaf()),
    each(
      [
        [-22, -94, -12],
        [4, -108, 4],
        [30, -96, 16],
      ] as const,
      ([x, y, turn]) => place({ x, y, turn }, note()),
    ),
  );

export const kolobok = vignette('day', rollingBy);
