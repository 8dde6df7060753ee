import {
  centred,
  each,
  fill,
  haze,
  layers,
  line,
  place,
  shape,
  standing,
  type Svg,
} from '@/art/kit';
import { crystalCluster } from '@/art/nature/crystal';
import { rock } from '@/art/nature/rock';
import { palette } from '@/art/palette';
import { seal } from './critters';
import { gusli, shell, starfish, sunkenChest } from './finds';
import { coral, pondweed } from './plants';
import { iceArch } from './sights';
import { at, bed, beyond, depths, farWater, type Scenery, tile } from './strips';
import { palace, sunken } from './wonders';

const GROUND = '#7D7896';
const SURFACE = '#5C9CC2';
const ICE = '#EAF4F2';
const ICE_SHADE = '#A9CBD9';
const DEEP = '#2C4A7A';

const iceberg = (): Svg =>
  shape('M-66 0L-52 -34L-36 -40L-20 -88L-4 -72L10 -104L32 -52L48 -44L66 0Z', ICE, {
    inside: fill(
      'M10 -104L6 -50L22 -26L16 0H70V-60ZM-20 -88L-24 -40L-12 0H-2L-10 -44L-4 -72Z',
      ICE_SHADE,
    ),
    stroke: 1.2,
  });

const breaker = (): Svg =>
  shape('-46,0! -24,-10 -8,-28 10,-33 24,-24 20,-15! 12,-20 7,-13 16,-4 38,0!', '#4F8CB4', {
    inside: layers(
      line('-24,-3 -10,-13 0,-24', { colour: ICE }),
      shape('-18,-22! -8,-23 -2,-27 6,-24 12,-19! 22,-12! 30,-36! -10,-40!', ICE, { stroke: 0.8 }),
    ),
    stroke: 1.1,
  });

const flukes = (): Svg =>
  shape(
    '-9,0! -5,-18 -22,-27 -28,-42! -12,-38 0,-30! 12,-39 29,-41! 21,-26 6,-17 11,0!',
    '#4A5E7C',
    { stroke: 1.1 },
  );

const shore = (): Svg =>
  layers(
    haze(at(330, -54, 0.9, iceberg()), 0.1, ICE),
    haze(
      place({ x: 690, y: -54, scale: 1.15, flip: true }, iceberg()) + at(600, -54, 0.45, iceberg()),
      0.3,
      ICE,
    ),
    farWater('#6FA6C6', SURFACE, 'q6 0 9 -5q3 5 9 5'),
    each([50, 240, 420, 560, 740], (x, index) =>
      at(x, -40 + (index % 2) * 14, 0.7 + (index % 2) * 0.15, breaker()),
    ),
  );

const shoreBeyond = (): Svg =>
  layers(
    haze(at(96, -54, 1, iceArch()), 0.12, ICE),
    haze(at(350, -54, 0.35, iceberg()), 0.35, ICE),
    farWater('#6FA6C6', SURFACE, 'q6 0 9 -5q3 5 9 5'),
    at(270, -30, 0.75, breaker()),
  );

export const ocean: Scenery = {
  shore: tile(-190, 0, shore),
  shoreBeyond: beyond(tile(-190, 0, shoreBeyond)),
  water: depths([SURFACE, '#4C88B6', '#4074A6', '#366092', DEEP]),
  bed: bed(GROUND, () =>
    layers(
      each(
        [60, 330, 440, 720],
        (x, index) =>
          at(x, -24, 1.1, coral(index % 2 ? '#F0B24A' : '#E0668C')) +
          at(x + 20, -14, 0.9, rock('#5F6482')),
      ),
      place({ x: 180, y: -18, turn: -14 }, gusli()),
      place({ x: 650, y: -12, turn: 8, scale: 0.8 }, sunkenChest()),
      at(262, -12, 1.1, crystalCluster('#9BE4F5')),
      at(124, -12, 0.8, starfish(palette.gold)),
      at(500, -8, 1.2, shell()),
    ),
  ),
  bedBeyond: beyond(
    bed(GROUND, () =>
      layers(at(100, -10, 0.9, shell()), at(340, -12, 0.8, crystalCluster('#9BE4F5'))),
    ),
  ),
  wonder: sunken(palace, '#366092'),
  weed: pondweed('#B8507A'),
  floater: {
    bounds: centred(96, 40),
    draw: () =>
      shape('M-44 2L-36 -4L30 -5L44 1L36 11L10 17L-30 12Z', ICE, {
        inside: fill('M-44 2L-10 5L44 1V20H-44Z', ICE_SHADE),
        stroke: 1.3,
      }),
  },
  critter: seal,
  drifter: {
    bounds: standing(96, 46),
    draw: () =>
      flukes() +
      line('M-30 0q10 -9 18 -1q6 -6 12 0q6 -6 12 0q8 -8 18 1', { colour: ICE, width: 3 }),
  },
};
