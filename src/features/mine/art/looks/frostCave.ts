import { disc, each, layers, nib, place, repeat, shape, standing, type Svg } from '@/art/kit';
import { cloud } from '@/art/nature/cloud';
import { crag } from '@/art/nature/crag';
import { fir } from '@/art/nature/fir';
import { sun } from '@/art/nature/sun';
import { palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import { fishBones, snowflake } from '../finds/fossils';
import { TILES } from '../measures';
import { minerals } from '../minerals';
import { druse } from '../stonework';
import { gate } from '../tales/gate';
import { silverHoof } from '../tales/silverHoof';
import { farForest, sky } from './ends';
import type { Look } from './look';

const SNOW = '#F7F6EA';

function snowfall(flakes: number, width: number, top: number, bottom: number): Svg {
  const random = seededRandom('snowfall');
  return repeat(flakes, () =>
    disc(random.between(6, width - 6), random.between(top, bottom), random.between(1, 2.4), SNOW),
  );
}

const snowyFir = (height: number): Svg =>
  fir({ height, colour: palette.abyss, seed: height }) +
  each([0.24, 0.42, 0.6, 0.77], (share) =>
    place(
      { y: -height * share, scale: (height * (1.05 - share)) / 110 },
      shape('0,-9 12,-4 22,6! 12,4 6,7 -1,3 -8,7 -13,4 -22,6! -12,-4', SNOW, {
        stroke: nib.pattern,
      }),
    ),
  );

const ZENITH = '#8FAEB8';

export const frostCave: Look = {
  strata: ['#A9CBD0', '#7BA5B8', '#C6DEDC', '#6590AA'],
  bedrock: '#6489A4',
  wall: '#E9F0E4',
  trim: palette.blue,
  turf: SNOW,
  gem: minerals.ice,
  zenith: ZENITH,
  heights: () => snowfall(30, TILES.zenith.width, 6, TILES.zenith.height - 6),
  skyline: () =>
    sky([ZENITH, '#B0C6C6', '#D5D9CC', '#F0DFC6', '#F2CDB2']) +
    farForest('#C9CFD6', '#9DB4BE') +
    snowfall(70, TILES.skyline.width, -345, -60),
  light: sun,
  cloud: () => cloud({ underside: palette.steel }),
  summit: {
    bounds: standing(300, 250, 8),
    draw: () =>
      layers(
        place(
          { x: 56, y: -6 },
          crag({ width: 140, height: 220, colour: '#9FB2C2', cover: SNOW, seed: 7 }),
        ),
        place(
          { x: -50, y: -2 },
          crag({ width: 150, height: 76, colour: '#B4C4CE', cover: SNOW, seed: 8 }),
        ),
        place({ x: -52, y: -72, scale: 0.85 }, silverHoof()),
      ),
  },
  grove: () => place({ x: -34 }, snowyFir(200)) + place({ x: 44, y: 4 }, snowyFir(136)),
  depths: {
    bounds: standing(400, 210),
    draw: () =>
      layers(
        place({ x: -132, scale: 2.6 }, druse(minerals.ice)),
        place({ x: 132, scale: 2.2, flip: true }, druse(minerals.ice)),
        gate({ frame: palette.lightWater, leaves: palette.blue }),
      ),
  },
  finds: [snowflake, fishBones, () => place({ scale: 0.6 }, snowflake())],
};
