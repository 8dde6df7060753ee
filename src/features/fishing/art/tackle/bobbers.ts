import {
  box,
  disc,
  dots,
  type Drawing,
  fill,
  layers,
  line,
  mirrored,
  oval,
  rosette,
  scales,
  shadow,
  shape,
  type Sheet,
  type Svg,
} from '@/art/kit';
import { palette } from '@/art/palette';
import type { BobberId } from '../../content/skins';
import { WHITE } from '../colours';

const FLOAT = '0,-15! 7,-3 5,5 0,11! -5,5 -7,-3';
const NEON = { pink: '#FF3FB4', green: '#5CFF8A' } as const;
const THIN = { stroke: 1.2 };

const bobber = (draw: () => Svg): Drawing => ({
  bounds: { x: -17, y: -24, width: 34, height: 40 },
  draw,
});
const quill = (): Svg => line('M0 -21V13', { width: 1.8 });

export const bobbers: Sheet<BobberId> = {
  classic: bobber(
    () =>
      quill() +
      shape(FLOAT, palette.cream, {
        inside: fill(box(-9, -16, 18, 14), palette.cinnabar) + shadow(box(3, -16, 6, 30)),
        ...THIN,
      }),
  ),
  acorn: bobber(() =>
    layers(
      line('0,-13 1,-18 4,-21', { width: 2 }),
      shape('-7,-6! -6,4 0,11! 6,4 7,-6!', palette.ochre, {
        inside: shadow(box(3, -8, 6, 20)),
        ...THIN,
      }),
      shape('-9,-5! -7,-12 0,-15 7,-12 9,-5!', palette.darkWood, {
        inside: scales({ x: -10, y: -15, width: 20, height: 10 }, 2.2, palette.sand),
        ...THIN,
      }),
    ),
  ),
  agaric: bobber(() =>
    layers(
      shape('-3,-7! -5,7 0,10 5,7 3,-7!', palette.cream, THIN),
      shape('-12,-5! -8,-15 0,-19 8,-15 12,-5!', '#D2331E', {
        inside: dots({ x: -10, y: -15, width: 24, height: 10 }, 6.5, 1.6, palette.cream),
        ...THIN,
      }),
    ),
  ),
  kolobok: bobber(() =>
    layers(
      quill(),
      disc(0, -4, 11, '#F2BE4A', 1.3),
      mirrored(disc(4, -7, 1.4, palette.ink), disc(6.6, -2.5, 2.2, palette.blush)),
      line('-4,-1 0,2 4,-1', { width: 1.1 }),
    ),
  ),
  matryoshka: bobber(() =>
    layers(
      shape('0,-21 6,-17 6.5,-9 9,0 6,10! -6,10! -9,0 -6.5,-9 -6,-17', palette.cinnabar, {
        inside: fill(oval(0, 2, 5.6, 7), palette.sky),
        ...THIN,
      }),
      disc(0, -13.5, 4.2, palette.skin, 0.7),
      mirrored(disc(1.6, -14, 0.7, palette.ink), disc(2.4, -12, 0.9, palette.blush)),
      rosette(0, 2, 4.6, { petal: palette.blue, heart: palette.gold, petals: 5 }),
    ),
  ),
  neon: bobber(() =>
    layers(
      fill(oval(0, -4, 15, 18), NEON.pink, 0.18),
      fill(oval(0, -4, 11.5, 15), NEON.pink, 0.28),
      line('M0 -21V13', { width: 2.2, colour: NEON.green }),
      shape(FLOAT, NEON.green, {
        inside:
          fill(box(-9, -16, 18, 14), NEON.pink) + line('M-8 -2H8', { width: 2, colour: WHITE }),
        ink: WHITE,
        ...THIN,
      }),
    ),
  ),
};
