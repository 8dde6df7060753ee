import { door } from '@/art/buildings/door';
import { keelRoof } from '@/art/buildings/keelRoof';
import { onionDome } from '@/art/buildings/onionDome';
import {
  box,
  each,
  layers,
  line,
  mirrored,
  nib,
  place,
  repeat,
  shadow,
  shape,
  standing,
  type Svg,
} from '@/art/kit';
import { cloud } from '@/art/nature/cloud';
import { crag } from '@/art/nature/crag';
import { fir } from '@/art/nature/fir';
import { sun } from '@/art/nature/sun';
import { palette } from '@/art/palette';
import { ammonite } from '../finds/fossils';
import { stoneSprig } from '../finds/growths';
import { TILES } from '../measures';
import { minerals } from '../minerals';

import { druse } from '../stonework';
import { gate } from '../tales/gate';
import { sky } from './ends';
import type { Look } from './look';
import { wrapped } from './tiling';

const farPeak = (): Svg =>
  shape('M-110 0L-52 -70L-34 -62L0 -124L30 -80L46 -86L110 0Z', '#B9B4C6', {
    stroke: nib.none,
    inside:
      shape('M-60 -130V-76L-22 -70L-8 -86L6 -68L18 -82L60 -66V-130Z', palette.cream, {
        stroke: nib.none,
      }) + shadow('M0 -124L12 -60L-4 0H120Z'),
  });

const seaOfClouds = (): Svg =>
  wrapped(
    TILES.skyline.width,
    place({ x: 120, y: -50 }, farPeak()) +
      place({ x: 370, y: -46, scale: 0.8 }, farPeak()) +
      each([40, 210, 380], (x) => place({ x, y: -50, scale: 1.15 }, cloud())),
  );

const whiteWall = (width: number, height: number): Svg =>
  shape(box(-width / 2, -height, width, height), palette.cream, {
    stroke: nib.building,
    inside: shadow(box(width / 2 - 9, -height, 9, height)),
  });

const sunPalace = (): Svg =>
  layers(
    place({ y: -128, scale: 1.15 }, onionDome({ colour: palette.gold, drum: 26 })),
    mirrored(
      place(
        { x: 74 },
        whiteWall(48, 74),
        place({ y: -26 }, door({ width: 14, height: 30, colour: palette.blue })),
        place({ y: -74 }, onionDome({ colour: palette.blue, drum: 16 })),
      ),
    ),
    whiteWall(104, 88),
    place({ y: -86 }, keelRoof({ width: 104, height: 72 })),
    door({ width: 46, height: 66, colour: palette.gold }),
  );

const firebirdFeather = (): Svg =>
  place(
    { turn: 40 },
    shape('0,40! -15,12 -20,-20 -8,-44 6,-58! 16,-30 17,4', minerals.copper, {
      stroke: nib.prop,
      inside: line(
        repeat(8, (barb) => `M-22 ${barb * 9 - 46}l22 16l22 -16`),
        { colour: minerals.brightGold },
      ),
    }),
    line('0,56 0,10 0,-20', { width: nib.building }),
    shape('0,-10! -9,-24 0,-38! 9,-24', palette.blue, { ink: minerals.brightGold, stroke: 2.5 }),
  );

const SAPPHIRE = '#7FA6D6';
const ZENITH = '#79ADB4';

export const skyPeak: Look = {
  strata: ['#C7BBA8', '#A3969A', '#D8C8A4', '#8C8496'],
  bedrock: '#877E90',
  wall: '#F6EACB',
  trim: palette.cinnabar,
  turf: palette.sage,
  gem: SAPPHIRE,
  zenith: ZENITH,
  skyline: () =>
    sky([ZENITH, palette.zenith, palette.highSky, palette.sky, palette.lowSky]) + seaOfClouds(),
  light: sun,
  cloud,
  summit: { bounds: standing(230, 250, 8), draw: sunPalace },
  grove: () =>
    place(
      { x: -10 },
      crag({ width: 120, height: 120, colour: '#B5ABA8', cover: palette.cream, seed: 11 }),
    ) + place({ x: 52, y: 4 }, fir({ height: 84 })),
  depths: {
    bounds: standing(360, 210),
    draw: () =>
      mirrored(place({ x: 124, scale: 1.8 }, druse(SAPPHIRE))) +
      gate({ frame: palette.blue, leaves: palette.cinnabar }),
  },
  finds: [
    firebirdFeather,
    ammonite,
    () => place({ y: 40, scale: 0.8 }, stoneSprig(palette.sage, palette.blue)),
  ],
};
