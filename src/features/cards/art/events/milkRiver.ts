import {
  disc,
  each,
  layers,
  oval,
  place,
  rosette,
  shadow,
  type Svg,
  tube,
  zigzag,
} from '@/art/kit';
import { cloud } from '@/art/nature/cloud';
import { sun } from '@/art/nature/sun';
import { palette } from '@/art/palette';
import { detail, piece, stroke, tapered } from '../parts/pieces';
import { vignette } from '../vignettes/frame';
import { ripples } from './props';

const JELLY = '#C8505A';
const COURSE = '52,-38 10,-28 30,-12 -14,8 -60,36';
const MOUNDS = [
  [-30, -28, 0.6],
  [76, -22, 0.7],
  [-66, -12, 1],
  [78, 10, 1.25],
] as const;

const jelly = (): Svg =>
  layers(
    piece(
      '-26,0! -22,-20 -12,-32 12,-32 22,-20 26,0! 0,3',
      JELLY,
      shadow(oval(26, -8, 12, 30)),
      stroke('M-8 -30q-5 14 -5 32M8 -30q5 14 5 32', 0.8),
      stroke('M-18 -10q1 -10 5 -15', 2.4, palette.cream),
    ),
    disc(0, -35, 4.5, palette.darkRed, 1.2),
  );

const spoon = (): Svg =>
  layers(
    tapered('0,0 0,-36', [2, 2.6], palette.gold),
    piece(
      oval(0, -46, 10, 13),
      palette.gold,
      disc(0, -46, 7.5, palette.ink),
      rosette(0, -46, 7, { petal: palette.cinnabar, heart: palette.gold }),
    ),
  );

const duckLadle = (): Svg =>
  layers(
    piece(
      '-18,0! -25,-12 -22,-22! -32,-23! -23,-31 -14,-28 -15,-15! 14,-15! 27,-26! 24,-10 16,0!',
      palette.ochre,
      stroke(zigzag(-20, -5, 44, 4), 1.6, palette.cinnabar),
    ),
    disc(-20, -26, 1.4, palette.ink),
  );

const river = (): Svg =>
  layers(
    place({ x: -4, y: -100, scale: 0.62 }, sun()),
    place({ x: 78, y: -120, scale: 0.36 }, cloud()),
    piece(tube(COURSE, [3, 12, 24, 40, 52]), JELLY),
    detail('40,-38! 58,-38! 22,-29 56,-14 50,4 30,24! -104,24! -60,2 -4,-14 -4,-29', palette.cream),
    ripples(-58, 10, 3, palette.lightWater),
    ripples(8, 6, 3, palette.lightWater),
    ripples(16, -14, 2, palette.lightWater),
    place({ x: -64, y: -36, turn: -16 }, spoon()),
    each(MOUNDS, ([x, y, scale]) => place({ x, y, scale }, jelly())),
    place({ x: -6, y: 2, turn: -5 }, duckLadle()),
  );

export const milkRiver = vignette('day', river);
