import { arch } from '@/art/buildings/door';
import {
  box,
  disc,
  dots,
  each,
  layers,
  mirrored,
  place,
  rosette,
  shadow,
  type Svg,
  zigzag,
} from '@/art/kit';
import { birch } from '@/art/nature/birch';
import { palette } from '@/art/palette';
import { detail, piece, stroke, tapered } from '../parts/pieces';
import { plaid } from '../parts/textures';
import { bonfire } from '../parts/things';
import { vignette } from '../vignettes/frame';
import { towel } from './folk';
import { IRON, wisp } from './props';

const pie = (): Svg =>
  detail(
    '-14,0! -10,-9 0,-12 10,-9 14,0!',
    palette.ochre,
    stroke('M-7 -8l2 4M-1 -10l2 5M5 -9l2 4', 1.2, palette.cream),
  );

const chimney = (): Svg =>
  layers(
    place({ x: -16, y: -124, scale: 0.8, turn: 64 }, wisp()),
    piece(box(-36, -122, 28, 36), palette.cream, shadow(box(-16, -122, 8, 36))),
    detail(box(-40, -127, 36, 7), palette.cinnabar),
  );

const mouth = (): Svg =>
  layers(
    piece(arch(48, 30), palette.cinnabar),
    detail(arch(38, 24), palette.ink, place({ y: 8, scale: 0.66 }, bonfire())),
  );

const smilingEyes = (): Svg => mirrored(stroke('M8 0q6 -8 12 0', 2), disc(26, 8, 5, palette.blush));

const stoveInTheGlade = (): Svg =>
  layers(
    place({ x: -92, y: -16, scale: 0.85 }, birch()),
    chimney(),
    piece(box(10, -66, 66, 68), palette.cream, shadow(box(10, -66, 14, 68))),
    piece(
      '16,-66! 22,-80 44,-82 52,-66!',
      palette.blue,
      dots({ x: 16, y: -82, width: 40, height: 18 }, 7, 1.2, palette.cream),
    ),
    detail(
      '42,-69! 79,-69! 79,-44! 42,-48!',
      palette.cinnabar,
      plaid({ x: 42, y: -70, width: 40, height: 28 }, 7, palette.gold),
    ),
    each([32, 48, 64], (x) => rosette(x, -20, 7, { petal: palette.blue, heart: palette.gold })),
    piece(
      '-60,2! -60,-82! -48,-98! 4,-98! 16,-82! 16,2!',
      palette.cream,
      stroke(zigzag(-60, -2, 80, 4), 1.4, palette.cinnabar),
    ),
    place({ x: -22, y: -80 }, smilingEyes()),
    place({ x: -22, y: -36 }, mouth()),
    detail(box(-66, -36, 88, 6), palette.wood),
    place({ x: -22, y: -30, scale: 0.9 }, towel(24)),
    place({ x: -42, y: -36 }, pie()),
    place({ x: -1, y: -36, scale: 0.9 }, pie()),
    tapered('96,6 84,-76', [2, 2], palette.wood),
    stroke('M76 -92q-4 16 8 16t4 -18', 3, IRON),
  );

export const stove = vignette('day', stoveInTheGlade);
