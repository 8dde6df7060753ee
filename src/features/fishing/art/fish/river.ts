import { disc, layers, line, place } from '@/art/kit';
import { palette } from '@/art/palette';
import { finnedFigure } from './figure';
import type { Finned } from './finned';
import { ribbon, round, sickle, soft, spiny } from './fins';
import { bars, scaly, scutes, spots } from './markings';
import { crown, teeth, whisker } from './parts';

export const STURGEON: Finned = {
  profile: { back: 10, belly: 8, hump: 0.36, point: 1.2, lift: 5, nose: 65, root: -41, waist: 2.8 },
  colours: { back: palette.darkWood, side: palette.lightWood, fins: palette.wood },
  tail: 'keeled',
  fins: [spiny(0.28, 0.68, 6), soft(0.74, 0.86, 11), soft(0.58, 0.66, -8), soft(0.78, 0.86, -8)],
  markings: [scutes(palette.cream)],
  head: 0.3,
  eyeRadius: 2.5,
  jaw: 0,
  extras: () =>
    layers(whisker('53,0 54,7 51,13'), whisker('49,2 49,9 45,14'), line('44,3.5 40,3 37,5')),
};

export const riverFish = {
  ruffe: finnedFigure({
    height: 84,
    profile: { back: 16, belly: 14, hump: 0.3, point: 0.6, nose: 54, root: -34 },
    colours: { back: '#8A7B45', side: '#CDB877', fins: '#DCC995' },
    tail: 'notch',
    fins: [
      spiny(0.16, 0.66, 25),
      round(0.68, 0.88, 12),
      spiny(0.3, 0.46, -13),
      spiny(0.66, 0.84, -12),
    ],
    markings: [spots(palette.darkWood, 30, 1.3)],
    head: 0.3,
    eyeRadius: 6,
  }),
  roach: finnedFigure({
    height: 66,
    profile: { back: 16, belly: 15, hump: 0.45 },
    colours: { back: '#5F8088', side: '#D5DEDA', fins: '#DD8A55', iris: '#E2553A' },
    tail: 'fork',
    fins: [soft(0.44, 0.62, 15), soft(0.46, 0.56, -11), soft(0.72, 0.86, -10)],
    markings: [scaly(3.4)],
    eyeRadius: 4.6,
  }),
  perch: finnedFigure({
    height: 80,
    profile: { back: 22, belly: 15, hump: 0.38, point: 0.9 },
    colours: { back: palette.green, side: '#BCC463', fins: '#D4502E', iris: palette.gold },
    tail: 'notch',
    fins: [spiny(0.26, 0.6, 18), soft(0.66, 0.84, 12), soft(0.36, 0.48, -13), soft(0.7, 0.83, -11)],
    markings: [bars(palette.fir, 5)],
    eyeRadius: 4.4,
  }),
  bream: finnedFigure({
    height: 102,
    profile: { back: 31, belly: 28, hump: 0.5, point: 1, nose: 54, root: -34 },
    colours: { back: '#8B7A5C', side: '#DCC48A', fins: '#6F6670' },
    tail: 'swallow',
    fins: [soft(0.48, 0.66, 21), soft(0.4, 0.5, -12), soft(0.6, 0.94, -15)],
    markings: [scaly(4)],
    eyeRadius: 4.2,
  }),
  pike: finnedFigure({
    height: 48,
    profile: { back: 10.5, belly: 10.5, hump: 0.45, point: 0.8, nose: 65, root: -43 },
    colours: {
      back: palette.fir,
      side: palette.moss,
      belly: palette.sky,
      fins: palette.ochre,
      iris: palette.gold,
    },
    tail: 'notch',
    fins: [round(0.76, 0.9, 11), round(0.52, 0.59, -8), round(0.78, 0.9, -10)],
    markings: [spots(palette.sky, 24, 1.5)],
    head: 0.31,
    eyeRadius: 3,
    jaw: 0.19,
    extras: () => teeth({ x: 46, y: 2, count: 5, length: 4.4, turn: -4 }),
  }),
  catfish: finnedFigure({
    height: 64,
    profile: { back: 15, belly: 14, hump: 0.2, point: 0.42, nose: 55, root: -43 },
    colours: { back: '#6C5070', side: '#B49AA6', belly: palette.paper, fins: palette.mauve },
    tail: 'paddle',
    fins: [round(0.3, 0.36, 8), ribbon(0.45, 0.98, -8)],
    markings: [spots('#7A5A78', 13, 3)],
    eyeRadius: 2.4,
    jaw: 0.16,
    extras: () =>
      layers(
        whisker('52,-3 61,-10 63,-21 55,-28'),
        whisker('47,2 41,14 31,25 17,27', palette.paper, 1.6),
        whisker('52,7 57,15 55,24'),
      ),
  }),
  sturgeon: finnedFigure({ height: 48, ...STURGEON }),
  goldfish: finnedFigure({
    height: 78,
    profile: { back: 20, belly: 19, hump: 0.44, point: 0.6, nose: 60, root: -11 },
    colours: { back: '#E8912B', side: '#F7C942', belly: palette.sky, fins: '#E2672F' },
    tail: 'veil',
    fins: [round(0.46, 0.8, 14), sickle(0.42, 0.56, -16), sickle(0.68, 0.84, -16)],
    markings: [scaly(3.4)],
    head: 0.34,
    eyeRadius: 5,
    extras: () =>
      layers(
        place({ x: 43, y: -16, turn: 18 }, crown()),
        disc(45, 5, 3.2, palette.blush),
        disc(59, 1, 2, palette.cinnabar, 0.8),
      ),
  }),
};
