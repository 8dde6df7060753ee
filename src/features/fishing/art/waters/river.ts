import { door } from '@/art/buildings/door';
import { izba } from '@/art/buildings/izba';
import { onionDome } from '@/art/buildings/onionDome';
import { box, each, haze, layers, line, oval, place, shape, standing, type Svg } from '@/art/kit';
import { birch } from '@/art/nature/birch';
import { bush } from '@/art/nature/bush';
import { fir, firRow } from '@/art/nature/fir';
import { reeds } from '@/art/nature/reeds';
import { rock } from '@/art/nature/rock';
import { palette } from '@/art/palette';
import { drake, ducklings } from './critters';
import { jug, shell, sunkenChest } from './finds';
import { ribbonWeed } from './plants';
import { windmill } from './sights';
import { at, bed, beyond, depths, farWater, layer, type Scenery, tile } from './strips';
import { mill, sunken } from './wonders';

const GROUND = palette.ochre;
const SURFACE = palette.lightWater;

export const church = (): Svg =>
  layers(
    each([-32, 32], (x) => at(x, -48, 0.72, onionDome({ colour: palette.blue, pattern: 'stars' }))),
    at(0, -48, 1, onionDome({ drum: 40 })),
    shape(box(-48, -50, 96, 50), palette.cream, {
      inside: line('M-17 0V-36q17 -20 34 0V0M-48 -36q15 -20 31 0M17 -36q15 -20 31 0'),
      stroke: 1.3,
    }),
    door({ width: 18, height: 28 }),
  );

const haystack = (): Svg =>
  shape('-14,0! -11,-16 0,-27! 11,-16 14,0!', palette.gold, {
    inside: line('M0 -27L-7 0M0 -27V0M0 -27L7 0', { opacity: 0.4 }),
    stroke: 1,
  });

const land = (): Svg =>
  layers(
    firRow({ from: 8, to: 792, ground: -76, height: 40, colour: '#A9AE88' }),
    layer({ y: -77, swell: 6, crests: 2, colour: palette.meadow, stroke: 1 }),
  );

const shore = (): Svg =>
  layers(
    land(),
    haze(
      at(322, -64, 0.44, church()) +
        at(470, -62, 0.36, izba()) +
        at(536, -64, 0.3, izba({ roof: palette.green })),
      0.2,
    ),
    haze(
      each([600, 626], (x) => at(x, -62, 0.8, haystack())) +
        at(374, -60, 0.5, birch({ colour: palette.moss })) +
        at(420, -60, 0.6, birch({ seed: 3 })),
      0.12,
    ),
    at(30, -57, 1, fir({ height: 104 })),
    at(756, -57, 1, fir({ height: 84, colour: palette.green, seed: 3 })),
    at(700, -58, 0.7, birch({ seed: 1 })),
    each([256, 664], (x) => at(x, -56, 0.6, bush({ seed: x }))),
    farWater(palette.shallows, SURFACE),
  );

const shoreBeyond = (): Svg =>
  layers(
    land(),
    haze(at(78, -66, 1, windmill()), 0.1),
    haze(
      each([150, 380], (x) => at(x, -62, 0.7, haystack())) +
        at(290, -62, 0.34, izba({ roof: palette.blue })),
      0.14,
    ),
    at(208, -58, 0.66, birch({ seed: 5 })),
    at(430, -57, 1, fir({ height: 70, seed: 6 })),
    farWater(palette.shallows, SURFACE),
  );

export const river: Scenery = {
  shore: tile(-190, 0, shore),
  shoreBeyond: beyond(tile(-190, 0, shoreBeyond)),
  water: depths([SURFACE, '#679FA2', palette.water, palette.deepWater, palette.abyss]),
  bed: bed(GROUND, () =>
    layers(
      each([70, 330, 520, 700], (x) => at(x, -22, 0.95, rock()) + at(x + 28, -17, 0.5, rock())),
      place({ x: 280, y: -20, turn: -7 }, sunkenChest()),
      place({ x: 610, y: -20, turn: 62 }, jug()),
      each([160, 212, 440, 764], (x) => at(x, -14, 0.9, shell())),
    ),
  ),
  bedBeyond: beyond(
    bed(GROUND, () =>
      layers(
        each([110, 390], (x) => at(x, -12, 0.55, rock())),
        at(250, -14, 0.8, shell()),
      ),
    ),
  ),
  wonder: sunken(mill, palette.deepWater),
  weed: ribbonWeed(palette.fir),
  floater: {
    bounds: standing(110, 66, 10),
    draw: () =>
      layers(
        at(14, 0, 0.6, reeds()),
        shape('-34,2! -24,-3 0,-4 28,-3 38,2! 0,6', palette.moss, { stroke: 1.2 }),
        shape(oval(-20, 1, 6, 2.5), palette.stone, { stroke: 0.9 }),
      ),
  },
  critter: drake,
  drifter: ducklings,
};
