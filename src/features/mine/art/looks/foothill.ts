import { layers, place, standing } from '@/art/kit';
import { birch } from '@/art/nature/birch';
import { birds } from '@/art/nature/birds';
import { bush } from '@/art/nature/bush';
import { cloud } from '@/art/nature/cloud';
import { crag } from '@/art/nature/crag';
import { fir } from '@/art/nature/fir';
import { sun } from '@/art/nature/sun';
import { palette } from '@/art/palette';
import { ammonite, fishBones, potOfCoins } from '../finds/fossils';
import { mushrooms } from '../finds/growths';
import { cart } from '../obstacles/relics';
import { gate } from '../tales/gate';
import { farForest, sky } from './ends';
import type { Look } from './look';

export const foothill: Look = {
  strata: ['#C9A064', '#A9784A', '#BD8F58', '#94683F'],
  bedrock: '#96693F',
  wall: '#F0DDAE',
  trim: palette.darkRed,
  turf: palette.meadow,
  gem: palette.lightWater,
  zenith: palette.zenith,
  skyline: () =>
    sky([palette.zenith, palette.highSky, palette.sky, palette.lowSky, palette.horizon]) +
    farForest('#CDB5A0', palette.sage),
  light: sun,
  cloud,
  summit: {
    bounds: standing(300, 250, 8),
    draw: () =>
      layers(
        place({ x: 10, y: -6 }, crag({ width: 130, height: 225, colour: '#B5A08A', seed: 1 })),
        place({ x: -66 }, crag({ width: 120, height: 150, colour: '#A48F7E', seed: 2 })),
        place({ x: 76 }, crag({ width: 110, height: 118, colour: '#BBA27E', seed: 3 })),
        place({ x: 8, y: 4 }, fir({ height: 96 })),
        place({ x: -128, y: -178 }, birds()),
      ),
  },
  grove: () =>
    layers(
      place({ x: -36 }, fir({ height: 205, colour: palette.darkFir })),
      place({ x: 20, y: 3 }, fir({ height: 140, seed: 2 })),
      place({ x: 60, y: 4 }, birch({ colour: palette.moss })),
      place({ x: -60, y: 5 }, bush()),
    ),
  depths: {
    bounds: standing(340, 210),
    draw: () =>
      layers(
        gate({ frame: palette.wood, leaves: palette.darkRed }),
        place({ x: -132, y: -32 }, cart.draw()),
        place({ x: 126, scale: 1.8 }, mushrooms()),
      ),
  },
  finds: [ammonite, fishBones, potOfCoins],
};
