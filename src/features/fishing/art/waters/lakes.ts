import { centred, each, haze, layers, line, oval, place, shape, type Svg } from '@/art/kit';
import { birch } from '@/art/nature/birch';
import { fir, firRow } from '@/art/nature/fir';
import { rock } from '@/art/nature/rock';
import { palette } from '@/art/palette';
import { heron } from './critters';
import { shell, snag, sunkenBell } from './finds';
import { pondweed } from './plants';
import { church } from './river';
import { at, bed, depths, farWater, layer, type Scenery, tile } from './strips';

const SURFACE = '#86B5C4';
const AUTUMN = [palette.gold, '#D9772E', palette.cinnabar] as const;

const swan = (): Svg =>
  layers(
    shape('-17,-13! -4,-9 7,-8 7,-18 11,-25 16,-22 12,-18 14,-5 8,0 -10,0', palette.cream, {
      stroke: 1,
    }),
    shape('15,-24! 22,-20! 15,-20!', palette.cinnabar, { stroke: 0.7 }),
    line('-9,-7 -2,-3 5,-5', { width: 0.8 }),
  );

const shore = (): Svg =>
  layers(
    layer({ y: -124, swell: 20, crests: 3, phase: 1, colour: '#B9B4C0' }),
    layer({ y: -98, swell: 13, crests: 2, phase: 4, colour: '#93A5A8' }),
    firRow({ from: 8, to: 792, ground: -62, height: 40, colour: '#5F8578', seed: 4 }),
    layer({ y: -64, swell: 3, crests: 5, colour: '#C2A553', stroke: 1 }),
    haze(
      each([26, 250, 284, 352, 480, 520, 690, 730], (x, index) =>
        at(x, -57, 0.5 + (index % 3) * 0.1, birch({ colour: AUTUMN[index % 3], seed: index })),
      ),
      0.1,
    ),
    each([318, 590, 622], (x, index) => at(x, -57, 1, fir({ height: 92 - index * 10, seed: x }))),
    farWater('#AFCFD6', SURFACE),
    each([400, 560, 770], (x) => at(x, -49, 0.8, rock('#A99FA0'))),
    at(300, -34, 0.7, swan()),
    at(640, -28, 0.8, swan()),
  );

export const lakes: Scenery = {
  shore: tile(-190, 0, shore),
  water: depths([SURFACE, '#72A4BA', '#5E92AE', '#4C7E9F', '#3F6B8E']),
  bed: bed('#A9A184', () =>
    layers(
      // The drowned city of Kitezh.
      haze(place({ x: 250, y: -36, scale: 0.44, turn: -8 }, church()), 0.55, '#3F6B8E'),
      haze(place({ x: 660, y: -36, scale: 0.4, turn: 9 }, church()), 0.55, '#3F6B8E'),
      place({ x: 130, y: -18, turn: 16 }, sunkenBell()),
      place({ x: 470, y: -20, turn: 64, scale: 0.9 }, snag(palette.darkWood)),
      each(
        [50, 330, 420, 730],
        (x) => at(x, -16, 1.1, rock('#8E8F98')) + at(x + 30, -10, 0.55, rock()),
      ),
      each([210, 600], (x) => at(x, -10, 0.8, shell(palette.steel))),
    ),
  ),
  weed: pondweed(palette.moss),
  floater: {
    bounds: centred(92, 34),
    draw: () =>
      layers(
        shape('18,0! 24,-13! 29,-11! 27,0!', palette.cream, { stroke: 1.1 }),
        shape('-38,-3! 38,-3! 42,2 38,8! -38,8!', palette.cream, {
          inside: line('M-26 -2v5M-12 3v5M2 -2v4M16 3v5M30 -2v5', { width: 2 }),
          stroke: 1.3,
        }),
        shape(oval(-38, 2.5, 3.5, 5.5), palette.lightWood, { stroke: 1.1 }),
      ),
  },
  critter: heron,
};
