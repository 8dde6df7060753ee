import { tower } from '@/art/buildings/tower';
import {
  box,
  centred,
  each,
  haze,
  layers,
  line,
  place,
  shape,
  standing,
  type Svg,
} from '@/art/kit';
import { crag } from '@/art/nature/crag';
import { rock } from '@/art/nature/rock';
import { palette } from '@/art/palette';
import { gull } from './critters';
import { anchor, jug, shell, ship, starfish } from './finds';
import { coral, ribbonWeed } from './plants';
import { church } from './river';
import { chainedOak } from './sights';
import { at, bed, beyond, depths, farWater, type Scenery, tile } from './strips';
import { sunken, wreck } from './wonders';

const GROUND = '#E6CF94';
const SURFACE = '#62B4B4';
const CHALK = '#E3D3B0';

/** The island of Buyan, with its white town. */
const island = (): Svg =>
  layers(
    at(-34, -30, 0.34, tower()),
    at(36, -28, 0.3, tower({ roof: palette.green })),
    at(0, -36, 0.4, church()),
    shape('-78,0! -60,-20 -44,-32 0,-39 46,-30 62,-16 80,0!', CHALK, {
      inside: layers(
        line('M-44 -26l-4 26M-12 -28l2 28M26 -26l5 26M52 -16l4 16', { opacity: 0.4 }),
        shape('-70,-22! -40,-24 -20,-29 6,-26 34,-24 66,-18! 60,-50! -60,-50!', palette.moss, {
          stroke: 1,
        }),
      ),
    }),
  );

const shore = (): Svg =>
  layers(
    haze(at(308, -54, 1, island()), 0.16),
    haze(
      each(
        [
          { x: 700, height: 110 },
          { x: 748, height: 70 },
          { x: 656, height: 52 },
        ],
        ({ x, height }) => at(x, -52, 1, crag({ width: 78, height, colour: CHALK, seed: x })),
      ),
      0.2,
    ),
    farWater('#7FC0BE', SURFACE, 'q6 0 9 -5q3 5 9 5'),
    haze(at(586, -52, 0.4, ship()), 0.35),
  );

const shoreBeyond = (): Svg =>
  layers(
    haze(at(92, -54, 1, chainedOak()), 0.1),
    haze(at(380, -52, 1, crag({ width: 70, height: 44, colour: CHALK, seed: 5 })), 0.25),
    farWater('#7FC0BE', SURFACE, 'q6 0 9 -5q3 5 9 5'),
  );

export const sea: Scenery = {
  shore: tile(-190, 0, shore),
  shoreBeyond: beyond(tile(-190, 0, shoreBeyond)),
  water: depths([SURFACE, '#4EA3AE', '#3F90A6', '#347C9A', '#275A80']),
  bed: bed(GROUND, () =>
    layers(
      place({ x: 280, y: -18, turn: 18 }, anchor()),
      place({ x: 560, y: -16, turn: -28 }, jug()),
      each(
        [100, 460, 690],
        (x) => at(x, -26, 0.9, coral('#E9836A')) + at(x + 18, -18, 0.8, rock('#B5A795')),
      ),
      each([180, 400, 630], (x) => at(x, -16, 0.9, starfish('#DD5A34'))),
      each([40, 222, 346, 750], (x) => at(x, -10, 1, shell('#F6D2C0'))),
    ),
  ),
  bedBeyond: beyond(
    bed(GROUND, () =>
      layers(at(110, -14, 0.7, starfish(palette.gold)), at(320, -22, 0.7, coral('#E0668C'))),
    ),
  ),
  wonder: sunken(wreck, '#347C9A'),
  weed: ribbonWeed('#8A7A2E', 8),
  floater: {
    bounds: centred(64, 36),
    draw: () =>
      shape('-24,-1! 0,-4 24,-1! 26,6 24,13! 0,16 -24,13! -26,6', palette.wood, {
        inside:
          line('M-26 3H26M-26 9H26', { opacity: 0.5 }) +
          each([-17, 13], (x) => shape(box(x, -6, 4, 24), palette.steel, { stroke: 0.9 })),
        stroke: 1.3,
      }),
  },
  critter: gull,
  drifter: { bounds: standing(100, 82), draw: ship },
};
