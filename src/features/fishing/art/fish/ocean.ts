import { layers, shape } from '@/art/kit';
import { angler } from '../creatures/angler';
import { manta } from '../creatures/manta';
import { moray } from '../creatures/moray';
import { octopus } from '../creatures/octopus';
import { shark } from '../creatures/shark';
import { squid } from '../creatures/squid';
import { turtle } from '../creatures/turtle';
import { whale } from '../creatures/whale';
import { figure, finnedFigure } from './figure';
import { round, spiny } from './fins';
import { spots } from './markings';

export const oceanFish = {
  moray: figure(64, moray),
  grouper: finnedFigure({
    height: 80,
    profile: { back: 25, belly: 24, hump: 0.4, point: 0.6, waist: 8, root: -41 },
    colours: { back: '#B23A26', side: '#E2683C', belly: '#F3B27A', fins: '#9A3024' },
    tail: 'paddle',
    fins: [
      spiny(0.24, 0.62, 13),
      round(0.64, 0.86, 14),
      round(0.38, 0.5, -13),
      round(0.68, 0.85, -13),
    ],
    markings: [spots('#9FE3EA', 30, 1.6)],
    head: 0.34,
    jaw: 0,
    extras: () =>
      layers(
        shape('59,3 63,7 58,12 38,13! 48,7', '#F3B27A', { stroke: 1.2 }),
        shape('58,-3 61,2 52,7 38,13! 47,3', '#F3B27A', { stroke: 1.2 }),
      ),
  }),
  squid: figure(60, squid),
  turtle: figure(84, turtle),
  octopus: figure(100, octopus),
  angler: figure(96, angler),
  manta: figure(108, manta),
  shark: figure(70, shark),
  whale: figure(88, whale, 6),
};
