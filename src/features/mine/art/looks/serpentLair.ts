import { disc, layers, line, nib, place, repeat, shape, standing, type Svg } from '@/art/kit';
import { crag } from '@/art/nature/crag';
import { fern } from '@/art/nature/fern';
import { fir } from '@/art/nature/fir';
import { palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import { potOfCoins } from '../finds/fossils';
import { mushrooms } from '../finds/growths';
import { lizard } from '../finds/lizard';
import { glint } from '../stonework';
import { gate } from '../tales/gate';
import { coil, goldenSnake, poloz } from '../tales/poloz';
import { farForest, sky } from './ends';
import type { Look } from './look';

function stars(): Svg {
  const random = seededRandom('stars');
  return repeat(22, (star) =>
    glint(12 + star * 23, random.between(-340, -190), random.between(2.5, 6), palette.sky),
  );
}

function highStars(): Svg {
  const random = seededRandom('highStars');
  return repeat(12, (star) =>
    glint(12 + star * 21, 12 + ((star * 5) % 12) * 21, random.between(2.5, 6), palette.sky),
  );
}

const moon = (): Svg =>
  layers(
    shape(
      '14,-44! -22,-32 -38,2 -20,36 22,42! 0,28 -6,16! -1,12! -7,8! 2,3! -8,-8! -4,-28',
      palette.sky,
      { inside: disc(-21, 10, 6, palette.blush) },
    ),
    line('M-24 -10q5 5 11 1M-15 18q5 2 9 -2', { width: nib.building }),
  );

const ZENITH = '#34466C';

export const serpentLair: Look = {
  strata: ['#7C5876', '#5B3A5C', '#A07C62', '#4C3350'],
  bedrock: '#644666',
  wall: '#EBD3B4',
  trim: palette.darkFir,
  turf: palette.green,
  gem: palette.gold,
  zenith: ZENITH,
  heights: highStars,
  skyline: () =>
    sky([ZENITH, '#4E5680', '#7C6C8C', '#B08890', palette.lowSun]) +
    stars() +
    farForest('#7C6480', '#54506C'),
  light: moon,
  summit: {
    bounds: standing(300, 250, 8),
    draw: () =>
      layers(
        place({ x: 70, y: -4 }, crag({ width: 120, height: 140, colour: '#84707E', seed: 9 })),
        place(
          { x: -10, y: -2 },
          crag({ width: 150, height: 226, colour: palette.mauve, seed: 10 }),
        ),
        coil('-72,-82 -52,-72 0,-88 40,-122', [10, 13, 13, 8]),
        coil('-122,-52 -108,-20 -60,-12 20,-32 58,-60', [1, 9, 14, 15, 11]),
      ),
  },
  grove: () =>
    layers(
      place({ x: -30 }, fir({ height: 212, colour: palette.darkFir, seed: 3 })),
      place({ x: 46 }, fir({ height: 150, colour: palette.darkFir, seed: 4 })),
      place({ x: 6, y: 5, scale: 0.7 }, fern(palette.moss)),
      place({ x: -66, y: 5, scale: 1.4 }, mushrooms()),
    ),
  depths: {
    bounds: standing(510, 212),
    draw: () => poloz() + gate({ frame: palette.plum, leaves: palette.darkRed }),
  },
  finds: [goldenSnake, potOfCoins, () => lizard(palette.lightWater)],
};
