import { disc, fill, layers, mirrored, oval, type Svg, tube } from '@/art/kit';
import { palette } from '@/art/palette';
import { detail, piece, stroke, tapered } from '../parts/pieces';
import { fur } from '../parts/textures';

// The heads are about 26 wide and look straight out, with the origin between the cheeks.

const eyes = (): Svg => mirrored(disc(4.6, -2, 1.6, palette.ink));

export const mouseHead = (): Svg =>
  layers(
    mirrored(disc(9, -9, 6.5, palette.stone, 1.2), disc(9, -9, 3.6, palette.blush)),
    detail('0,11! -10,0 -7,-8 7,-8 10,0', palette.stone),
    eyes(),
    disc(0, 9, 2, palette.cinnabar),
    mirrored(stroke('M3 7l11 -2M3 8l10 3', 0.8)),
  );

export const frogHead = (): Svg =>
  layers(
    mirrored(disc(7, -7, 5.5, palette.moss, 1.2)),
    detail(oval(0, 2, 14, 9), palette.moss, fill(oval(0, 11, 12, 6), palette.sky)),
    mirrored(disc(7, -7, 3.4, palette.cream), disc(7, -7, 1.8, palette.ink)),
    stroke('M-9 2q9 6 18 0', 1.2),
  );

export const hareHead = (): Svg =>
  layers(
    mirrored(
      detail(
        '2,-7! 3,-22 9,-31! 12,-20 8,-6!',
        palette.cream,
        fill(oval(7, -17, 1.8, 8), palette.blush),
      ),
    ),
    detail(oval(0, 0, 11.5, 10.5), palette.cream),
    eyes(),
    disc(0, 2.6, 1.8, palette.cinnabar),
    stroke('M-4 6q3 2 4 -2q1 4 4 2', 0.9),
  );

export const FOX = '#D9772E';

export const foxHead = (): Svg =>
  layers(
    detail(
      '0,12! -16,2! -11,-5! -12,-19! -4,-10! 4,-10! 12,-19! 11,-5! 16,2!',
      FOX,
      mirrored(
        fill('0,13! 3,4 17,1! 10,12', palette.cream),
        fill('7,-11! 13,-20! 12,-9!', palette.ink),
      ),
    ),
    mirrored(stroke('M3 -1q2 -3 6 -3', 1.8)),
    disc(0, 10.5, 2.2, palette.ink),
  );

/** 76 high, facing left. */
export const goat = (): Svg =>
  layers(
    tapered('-10,-26 -9,-12 -12,-2', [4, 2.2, 2.2], palette.sand),
    tapered('16,-26 17,-13 14,-2', [4, 2.2, 2.2], palette.sand),
    detail('22,-40! 32,-50! 29,-35!', palette.cream),
    tapered('-16,-26 -17,-12 -18,-1', [4.5, 2.4, 2.4], palette.cream),
    tapered('21,-28 25,-14 23,-1', [5.5, 2.4, 2.4], palette.cream),
    piece(
      '-26,-54! -14,-56! -8,-43 16,-43 28,-34 22,-21 -14,-20 -24,-32',
      palette.cream,
      fur({ x: -20, y: -42, width: 46, height: 20 }),
    ),
    detail(tube('-21,-62 -16,-74 -4,-76', [2.8, 2.2, 0]), palette.ochre),
    detail('-35,-48! -33,-36! -28,-48!', palette.cream),
    piece('-39,-51 -27,-64 -16,-62 -15,-52 -32,-46', palette.cream),
    detail('-18,-60! -6,-60! -15,-54', palette.cream),
    disc(-26, -57, 1.6, palette.ink),
    stroke('M-25 -43q8 1 15 -5', 2.6, palette.cinnabar),
    disc(-20, -39, 3, palette.gold, 1),
  );
