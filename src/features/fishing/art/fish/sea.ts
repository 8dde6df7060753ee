import { place, shape } from '@/art/kit';
import { palette } from '@/art/palette';
import { flounder } from '../creatures/flounder';
import { swordfish } from '../creatures/swordfish';
import { figure, finnedFigure } from './figure';
import { sickle, soft, spiny } from './fins';
import { bars, beads, scaly, stripe } from './markings';

export const seaFish = {
  herring: finnedFigure({
    height: 50,
    profile: { back: 10, belly: 15, hump: 0.46, lift: 3, waist: 3.4 },
    colours: { back: '#2F6A9A', side: '#DCE8EC', fins: '#9DB6C4' },
    tail: 'fork',
    fins: [soft(0.42, 0.58, 12), soft(0.5, 0.58, -8), soft(0.76, 0.9, -5)],
    markings: [scaly(3), beads(palette.blue, -0.2, 1.9)],
    eyeRadius: 4.4,
    jaw: 0.1,
  }),
  mackerel: finnedFigure({
    height: 52,
    profile: { back: 12.5, belly: 11, hump: 0.45, point: 0.95, nose: 64, root: -38, waist: 2 },
    colours: { back: '#2FA59A', side: '#8FD6C4', fins: '#3E7480' },
    tail: 'swallow',
    fins: [
      soft(0.3, 0.42, 12),
      soft(0.58, 0.67, 7),
      spiny(0.7, 0.98, 4.5),
      spiny(0.7, 0.98, -4.5),
      soft(0.58, 0.67, -7),
    ],
    markings: [bars('#17303A', 11, 1.7)],
    head: 0.25,
  }),
  flounder: figure(88, flounder),
  tuna: finnedFigure({
    height: 92,
    profile: { back: 23, belly: 22, hump: 0.44, point: 0.85, nose: 63, root: -43, waist: 2.4 },
    colours: { back: '#223A66', side: '#93B0C9', fins: '#F2C230' },
    tail: 'moon',
    fins: [
      spiny(0.26, 0.48, 10),
      sickle(0.52, 0.65, 26),
      sickle(0.55, 0.67, -25),
      spiny(0.72, 0.98, 6),
      spiny(0.72, 0.98, -6),
    ],
    markings: [stripe('#F2C230', 2)],
    jaw: 0.1,
    extras: () =>
      place({ x: 34, y: 4 }, shape('0,0! -14,0 -36,9! -14,9 -2,7', '#223A66', { stroke: 1.1 })),
  }),
  swordfish: figure(72, () => swordfish(), 5),
};
