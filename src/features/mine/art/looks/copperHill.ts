import { layers, mirrored, place, standing } from '@/art/kit';
import { birch } from '@/art/nature/birch';
import { bush } from '@/art/nature/bush';
import { cloud } from '@/art/nature/cloud';
import { crag } from '@/art/nature/crag';
import { sun } from '@/art/nature/sun';
import { palette } from '@/art/palette';
import { ammonite } from '../finds/fossils';
import { lizard } from '../finds/lizard';
import { minerals } from '../minerals';
import { druse } from '../stonework';
import { gate } from '../tales/gate';
import { farForest, sky } from './ends';
import type { Look } from './look';

const cover = minerals.verdigris;

const ZENITH = '#C4C2A4';

export const copperHill: Look = {
  strata: ['#C8794A', '#9E5238', '#6E9A86', '#B26440'],
  bedrock: '#8E4E34',
  wall: '#F7D7AE',
  trim: palette.fir,
  turf: '#CDAE58',
  gem: minerals.verdigris,
  zenith: ZENITH,
  skyline: () =>
    sky([ZENITH, '#EBCF9A', palette.lowSky, palette.horizon, palette.lowSun]) +
    farForest('#C98F78', '#A87468'),
  light: sun,
  cloud,
  summit: {
    bounds: standing(320, 250, 8),
    draw: () =>
      layers(
        place(
          { x: -70, y: -4 },
          crag({ width: 130, height: 170, colour: '#A85E40', cover, seed: 4 }),
        ),
        place(
          { x: 84, y: -4 },
          crag({ width: 120, height: 140, colour: '#A85E40', cover, seed: 6 }),
        ),
        place({ x: 6 }, crag({ width: 170, height: 232, colour: '#CC8050', cover, seed: 5 })),
        place({ x: 4, y: -96, turn: -72, scale: 1.15 }, lizard(minerals.malachite, true)),
        place({ x: 80, y: 3 }, druse(cover)),
      ),
  },
  grove: () =>
    layers(
      place({ x: -34, scale: 1.45 }, birch({ seed: 1 })),
      place({ x: 44, y: 3, scale: 1.1 }, birch({ colour: minerals.copper, seed: 2 })),
      place({ x: 2, y: 5 }, bush({ colour: palette.cinnabar, berries: palette.gold })),
    ),
  depths: {
    bounds: standing(340, 210),
    draw: () =>
      gate({ frame: minerals.copper, leaves: palette.fir }) +
      mirrored(
        place({ x: 128, y: -70, turn: -100, scale: 1.15 }, lizard(minerals.malachite, true)),
      ),
  },
  finds: [() => lizard(minerals.malachite), ammonite, () => lizard(palette.deepWater, true)],
};
