import { layers, oval, shape } from '@/art/kit';
import { palette } from '@/art/palette';
import { crayfish } from '../creatures/crayfish';
import { figure, finnedFigure } from './figure';
import { ribbon, round, sickle, soft, spiny } from './fins';
import { bars, scaly, spots, stripe } from './markings';
import { teeth, whisker } from './parts';

export const lakeFish = {
  bleak: finnedFigure({
    height: 42,
    profile: { back: 6.5, belly: 10, hump: 0.4, lift: 4, waist: 2.8, root: -38 },
    colours: { back: '#58A08F', side: '#EEF3EA', fins: '#C8DCD4' },
    tail: 'swallow',
    fins: [soft(0.58, 0.68, 9), soft(0.64, 0.86, -7)],
    markings: [stripe('#9CCBC4', 1.2)],
    head: 0.21,
  }),
  rudd: finnedFigure({
    height: 80,
    profile: { back: 20, belly: 23, hump: 0.48, lift: 5, nose: 54, root: -34 },
    colours: { back: '#8C8A3C', side: '#EBC867', fins: '#D5281B', iris: '#F29B38' },
    tail: 'fork',
    fins: [soft(0.56, 0.76, 18), soft(0.4, 0.55, -17), soft(0.68, 0.88, -17)],
    markings: [scaly(3.8)],
    eyeRadius: 4.4,
  }),
  roundel: finnedFigure({
    height: 54,
    profile: { back: 11, belly: 10, hump: 0.3, point: 0.5, lift: -4, nose: 61, root: -42 },
    colours: { back: '#8A6248', side: '#E3BBA0', fins: '#E8A64E' },
    tail: 'notch',
    fins: [soft(0.38, 0.54, 15), round(0.82, 0.87, 5), soft(0.48, 0.56, -9), soft(0.78, 0.87, -8)],
    markings: [spots('#A8785C', 7, 3)],
    head: 0.19,
    eyeRadius: 3,
    jaw: 0.04,
  }),
  cisco: finnedFigure({
    height: 66,
    profile: { back: 11, belly: 13, hump: 0.5, point: 1, lift: 3, waist: 3.2 },
    colours: { back: '#5C5C9E', side: '#DCD5EC', fins: '#8E86BA' },
    tail: 'swallow',
    fins: [
      sickle(0.4, 0.56, 20),
      round(0.82, 0.88, 5),
      sickle(0.48, 0.56, -11),
      soft(0.76, 0.88, -8),
    ],
    markings: [scaly(2.6), stripe('#E9A9BC', 1.8)],
    head: 0.28,
    eyeRadius: 4.4,
  }),
  navaga: finnedFigure({
    height: 58,
    profile: { back: 14, belly: 15, hump: 0.27, point: 0.65, waist: 3, root: -42 },
    colours: { back: '#6E6A58', side: '#B7B39B', fins: '#8E8A70' },
    tail: 'notch',
    fins: [
      round(0.27, 0.4, 14),
      round(0.5, 0.65, 13),
      round(0.75, 0.9, 11),
      round(0.5, 0.65, -11),
      round(0.75, 0.9, -10),
    ],
    markings: [spots('#6E6A58', 18, 1.7), stripe(palette.cream, 0.9)],
    eyeRadius: 4.2,
    jaw: 0.11,
    extras: () => whisker('52,7 53,13 50,19'),
  }),
  chuch: finnedFigure({
    height: 62,
    profile: { back: 16, belly: 15, hump: 0.26, point: 0.45, waist: 6.5, root: -40 },
    colours: { back: '#35453F', side: '#C2C2A0', fins: '#39475C' },
    tail: 'notch',
    fins: [round(0.46, 0.6, 13), round(0.46, 0.56, -11), round(0.72, 0.84, -11)],
    markings: [scaly(5.4)],
    head: 0.28,
    jaw: 0.13,
    extras: () => shape('60,-1 60,4 52,6 47,4! 53,2', palette.blush, { stroke: 1 }),
  }),
  tench: finnedFigure({
    height: 74,
    profile: { back: 21, belly: 18, hump: 0.44, point: 0.65, waist: 9, root: -38 },
    colours: {
      back: '#3F5A2C',
      side: '#76903A',
      belly: '#E3C04F',
      fins: '#3E4C2E',
      iris: '#E2553A',
    },
    tail: 'paddle',
    fins: [round(0.46, 0.64, 15), round(0.44, 0.58, -14), round(0.72, 0.85, -13)],
    markings: [spots('#A9B64E', 44, 0.8)],
    eyeRadius: 3,
    extras: () =>
      layers(shape(oval(57, 1, 3, 3.6), '#E3C04F', { stroke: 1 }), whisker('54,4 53,9 50,11')),
  }),
  eelpout: finnedFigure({
    height: 46,
    profile: { back: 10, belly: 12, hump: 0.2, point: 0.6, nose: 64, root: -44, waist: 3 },
    colours: { back: '#4E3A24', side: '#C39A45', belly: palette.sky, fins: '#7A5A30' },
    tail: 'paddle',
    fins: [round(0.28, 0.37, 8), ribbon(0.42, 1, 8), ribbon(0.48, 1, -7)],
    markings: [spots('#4E3A24', 22, 2.3)],
    head: 0.2,
    eyeRadius: 2.6,
    jaw: 0.11,
    extras: () => whisker('58,6 60,13 57,20'),
  }),
  crayfish: figure(84, () => crayfish()),
  zander: finnedFigure({
    height: 66,
    profile: { back: 13.5, belly: 12, hump: 0.42, point: 1, nose: 65, root: -41 },
    colours: { back: '#4A6468', side: '#B4C4B4', fins: '#8FA39A', iris: '#D9F0F0' },
    tail: 'fork',
    fins: [
      spiny(0.28, 0.58, 19),
      spiny(0.62, 0.88, 14),
      soft(0.36, 0.46, -11),
      soft(0.7, 0.83, -10),
    ],
    markings: [bars('#3C5257', 8, 2.2)],
    head: 0.29,
    jaw: 0.17,
    extras: () =>
      layers(
        teeth({ x: 56, y: 1, count: 2, length: 6.5 }),
        teeth({ x: 49, y: 2, count: 2, length: 3.4 }),
      ),
  }),
};
