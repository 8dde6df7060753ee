import { keelArch } from '@/art/buildings/keelRoof';
import {
  box,
  dots,
  fill,
  layers,
  line,
  mirrored,
  nib,
  place,
  repeat,
  rosette,
  scales,
  shape,
  standing,
  type Svg,
} from '@/art/kit';
import { palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import { stoneSprig } from '../finds/growths';
import { lizard } from '../finds/lizard';
import { END_HEIGHT, TILES } from '../measures';
import { minerals } from '../minerals';
import { lamp } from '../obstacles/relics';
import { malachiteEye } from '../ores/smallOres';
import { druse } from '../stonework';
import { column, gate } from '../tales/gate';
import { mistress } from '../tales/mistress';
import type { Look } from './look';

const BAY = 128;

const bay = (): Svg =>
  layers(
    place(
      { y: -196 },
      shape(keelArch(96, 92), palette.sky, {
        inside: line(keelArch(96, 92), { colour: palette.gold, width: 9 }),
      }),
    ),
    fill(box(-BAY / 2, -198, BAY, 194), palette.sky),
    dots({ x: -40, y: -186, width: 80, height: 140 }, 20, 1.8, palette.horizon),
    line('M0 -284V-246'),
    place({ y: -248, scale: 0.8 }, lamp()),
    rosette(-BAY / 2, -290, 15),
  );

function arcade(): Svg {
  const wall = { x: -BAY, y: -END_HEIGHT - 8, width: TILES.skyline.width + 2 * BAY, height: 180 };
  return layers(
    shape(box(wall.x, wall.y, wall.width, wall.height), minerals.darkMalachite, {
      stroke: nib.none,
      inside: scales(wall, 8, minerals.paleMalachite),
    }),
    repeat(6, (index) => place({ x: (index - 0.5) * BAY }, bay())),
    repeat(5, (index) => place({ x: index * BAY, y: -46 }, column(152, minerals.malachite))),
  );
}

/** The arcade's wall goes on upward, its scales in step. */
function vault(): Svg {
  const { width, height } = TILES.zenith;
  const wall = { x: -16, y: -24, width: width + 32, height: height + 40 };
  return scales(wall, 8, minerals.paleMalachite);
}

const sprig = (bloom = minerals.ruby): Svg => stoneSprig(minerals.paleMalachite, bloom);

function nodule(): Svg {
  const random = seededRandom('nodule');
  return (
    malachiteEye({ x: -20, y: 10 }, 20, random) +
    malachiteEye({ x: 24, y: 12 }, 16, random) +
    malachiteEye({ x: 2, y: -6 }, 28, random)
  );
}

export const malachiteHall: Look = {
  strata: ['#4E9470', '#2F6B52', '#6FAA84', '#27584A'],
  bedrock: '#3A6852',
  wall: '#DDE8BE',
  trim: palette.darkRed,
  turf: '#86B890',
  gem: minerals.amethyst,
  zenith: minerals.darkMalachite,
  heights: vault,
  skyline: arcade,
  summit: {
    bounds: standing(300, 236, 8),
    draw: () =>
      mistress() +
      mirrored(
        place(
          { x: 100, y: -17, flip: true, scale: 0.75, turn: 14 },
          lizard(minerals.malachite, true),
        ),
      ),
  },
  grove: () =>
    place({ scale: 1.3 }, stoneSprig(minerals.malachite, minerals.ruby)) +
    mirrored(place({ x: 66, y: 3 }, druse(minerals.amethyst))),
  depths: {
    bounds: standing(380, 210),
    draw: () =>
      gate({ frame: minerals.malachite, leaves: palette.darkRed }) +
      mirrored(place({ x: 140 }, stoneSprig(minerals.malachite, minerals.amethyst))),
  },
  finds: [() => place({ y: 48 }, sprig()), () => lizard(minerals.copper, true), nodule],
};
