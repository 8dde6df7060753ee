import { centred, each, haze, layers, line, oval, place, shape, type Svg } from '@/art/kit';
import { birch } from '@/art/nature/birch';
import { fir, firRow } from '@/art/nature/fir';
import { reeds } from '@/art/nature/reeds';
import { rock } from '@/art/nature/rock';
import { palette } from '@/art/palette';
import { heron, swanPrincess } from './critters';
import { shell, snag, sunkenBell } from './finds';
import { pondweed } from './plants';
import { chapel } from './sights';
import { at, bed, beyond, depths, farWater, layer, type Scenery, tile } from './strips';
import { kitezh, sunken } from './wonders';

const GROUND = '#C9B078';
const SURFACE = '#86B5C4';
const AUTUMN = [palette.gold, '#D9772E', palette.cinnabar] as const;

const land = (): Svg =>
  layers(
    layer({ y: -124, swell: 20, crests: 3, phase: 1, colour: '#B9B4C0' }),
    layer({ y: -98, swell: 13, crests: 2, phase: 4, colour: '#93A5A8' }),
    firRow({ from: 8, to: 792, ground: -62, height: 40, colour: '#5F8578', seed: 4 }),
    layer({ y: -64, swell: 3, crests: 5, colour: '#C2A553', stroke: 1 }),
  );

const shore = (): Svg =>
  layers(
    land(),
    haze(
      each([26, 250, 284, 352, 480, 520, 690, 730], (x, index) =>
        at(x, -57, 0.5 + (index % 3) * 0.1, birch({ colour: AUTUMN[index % 3], seed: index })),
      ),
      0.1,
    ),
    each([318, 590, 622], (x, index) => at(x, -57, 1, fir({ height: 92 - index * 10, seed: x }))),
    farWater('#AFCFD6', SURFACE),
    each([400, 560, 770], (x) => at(x, -49, 0.8, rock('#A99FA0'))),
    each([372, 540], (x) => at(x, -46, 0.42, reeds(x))),
  );

const shoreBeyond = (): Svg =>
  layers(
    land(),
    haze(at(84, -60, 1, chapel()), 0.08),
    haze(
      each([190, 330, 366], (x, index) =>
        at(x, -57, 0.56, birch({ colour: AUTUMN[index], seed: x })),
      ),
      0.1,
    ),
    at(262, -57, 1, fir({ height: 76, seed: 9 })),
    farWater('#AFCFD6', SURFACE),
    at(230, -46, 0.42, reeds(9)),
  );

export const lakes: Scenery = {
  shore: tile(-190, 0, shore),
  shoreBeyond: beyond(tile(-190, 0, shoreBeyond)),
  water: depths([SURFACE, '#6BA5B8', '#528FAA', '#3F7396', '#2F557C']),
  bed: bed(GROUND, () =>
    layers(
      place({ x: 130, y: -18, turn: 16 }, sunkenBell()),
      place({ x: 470, y: -20, turn: 64, scale: 0.9 }, snag(palette.darkWood)),
      each(
        [50, 330, 420, 730],
        (x) => at(x, -16, 1.1, rock('#8E8F98')) + at(x + 30, -10, 0.55, rock()),
      ),
      each([210, 600], (x) => at(x, -10, 0.8, shell(palette.steel))),
    ),
  ),
  bedBeyond: beyond(
    bed(GROUND, () =>
      layers(at(90, -10, 0.7, shell(palette.steel)), at(300, -16, 0.7, rock('#8E8F98'))),
    ),
  ),
  wonder: sunken(kitezh, '#3F7396'),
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
  drifter: swanPrincess,
};
