import { disc, fill, layers, line, oval, place, shape } from '@/art/kit';
import { palette } from '@/art/palette';
import { GLOWS, WHITE } from '../colours';
import { finnedFigure } from './figure';
import { flame, round, sickle, spiny } from './fins';
import { bars, beads, curls } from './markings';
import { glint, whisker } from './parts';

export const swampFish = {
  glowfin: finnedFigure({
    height: 76,
    profile: { back: 15, belly: 15, hump: 0.32, point: 0.5, nose: 54, root: -34 },
    colours: { back: '#24503F', side: '#3F8456', belly: '#CDEB9A', fins: GLOWS.glowfin },
    tail: 'paddle',
    fins: [round(0.28, 0.76, 22), round(0.42, 0.78, -18)],
    markings: [beads(GLOWS.glowfin, -0.1, 3)],
    eyeRadius: 5.4,
  }),
  moonfish: finnedFigure({
    height: 112,
    profile: { back: 33, belly: 33, hump: 0.5, point: 0.5, nose: 48, root: -28 },
    colours: { back: '#3F5596', side: '#5C79BA', belly: '#8AA6DA', fins: GLOWS.moonfish },
    tail: 'moon',
    fins: [sickle(0.36, 0.68, 27), sickle(0.36, 0.68, -27)],
    markings: [
      () =>
        layers(
          shape('M8 -21A19 19 0 1 0 8 15A24 24 0 0 1 8 -21Z', '#FFF3B8', { stroke: 1 }),
          glint({ x: 13, y: -8 }, 5),
          glint({ x: 8, y: 2 }, 3),
        ),
    ],
    eyeRadius: 4.8,
  }),
  emberfin: finnedFigure({
    height: 86,
    profile: { back: 15, belly: 13, hump: 0.36, point: 0.9, nose: 62, root: -25 },
    colours: {
      back: '#3A2622',
      side: '#7C2A1C',
      belly: '#F6B23C',
      fins: GLOWS.emberfin,
      iris: '#FFE14D',
    },
    tail: 'blaze',
    fins: [flame(0.18, 0.74, 27), flame(0.42, 0.8, -18)],
    markings: [bars('#FFC84A', 5, 2)],
  }),
  violetlure: finnedFigure({
    height: 88,
    profile: { back: 17, belly: 21, hump: 0.36, point: 0.6, nose: 44, root: -38, waist: 3 },
    colours: { back: '#4A2C68', side: '#8453AE', belly: '#DDB9EE', fins: GLOWS.violetlure },
    tail: 'swallow',
    fins: [spiny(0.44, 0.84, 13), sickle(0.36, 0.48, -21), sickle(0.62, 0.76, -17)],
    markings: [beads('#F3D9FF', -0.2, 2.2), beads('#F3D9FF', 0.25, 1.5)],
    head: 0.32,
    eyeRadius: 5.4,
    jaw: 0.13,
    extras: () =>
      layers(
        whisker('26,-15 30,-32 45,-39 56,-30', '#8453AE', 1.8),
        fill(oval(56, -20, 10.5), GLOWS.violetlure, 0.35),
        place(
          { x: 56, y: -31 },
          disc(0, 15, 2.6, WHITE, 0.8),
          shape('0,0! 5,4 6,10 9,15! 3,13! 0,16! -3,13! -9,15! -6,10 -5,4', GLOWS.violetlure, {
            stroke: 1.1,
          }),
        ),
      ),
  }),
  spiritfin: finnedFigure({
    height: 80,
    profile: { back: 13, belly: 12, hump: 0.3, point: 0.6, nose: 60, root: -11, waist: 3.5 },
    colours: {
      back: '#8FDCD0',
      side: '#DDFBF2',
      belly: WHITE,
      fins: GLOWS.spiritfin,
      iris: GLOWS.spiritfin,
    },
    tail: 'veil',
    fins: [sickle(0.26, 0.48, 24), sickle(0.56, 0.76, 18), sickle(0.34, 0.5, -24)],
    markings: [curls(palette.water)],
    head: 0.3,
    extras: () =>
      layers(
        whisker('55,-5 60,-17 53,-26 57,-35', WHITE),
        whisker('55,4 60,15 52,24 56,34', WHITE),
        line('45,-9 50,-9 54,-6', { width: 1.3 }),
      ),
  }),
};
