import { onionDome } from '@/art/buildings/onionDome';
import {
  box,
  type Drawing,
  each,
  layers,
  line,
  mirrored,
  place,
  repeat,
  scaleInk,
  shape,
  type Svg,
  zigzag,
} from '@/art/kit';
import { band, skyBands } from '@/art/nature/bands';
import { cloud } from '@/art/nature/cloud';
import { fir, firRow } from '@/art/nature/fir';
import { sun } from '@/art/nature/sun';
import { palette } from '@/art/palette';

const AREA = { x: -160, y: -200, width: 320, height: 200 };
const KEEL = 'M-150 -8V-100C-150 -170 -50 -160 0 -190C50 -160 150 -170 150 -100V-8Z';

const DOMES = [
  { x: -47, scale: 0.4, drum: 28, colour: palette.green, pattern: 'shingles' },
  { x: 47, scale: 0.4, drum: 28, colour: palette.cinnabar, pattern: 'shingles' },
  { x: -25, scale: 0.46, drum: 30, colour: palette.blue, pattern: 'stars' },
  { x: 25, scale: 0.46, drum: 30, colour: palette.blue, pattern: 'stars' },
  { x: 0, scale: 0.56, drum: 34, colour: palette.gold, pattern: 'ribs' },
] as const;

const town = (): Svg =>
  layers(
    each(DOMES, ({ x, scale, ...dome }) =>
      scaleInk(place({ x, y: -16, scale }, onionDome(dome)), 0.7),
    ),
    repeat(12, (index) => shape(box(index * 11 - 64, -24, 7, 8), palette.cream, { stroke: 1 })),
    shape(box(-64, -19, 128, 21), palette.cream, {
      stroke: 1.2,
      inside: line(zigzag(-64, -13, 128, 2.5), { colour: palette.cinnabar }),
    }),
    shape('M-8 2v-9q0 -6 8 -10q8 4 8 10v9Z', palette.cinnabar, { stroke: 1.2 }),
  );

const land = (): Svg =>
  layers(
    skyBands(AREA, { top: -190, horizon: -50 }),
    place({ y: -143, scale: 0.6 }, sun()),
    mirrored(place({ x: 88, y: -112, scale: 0.42 }, cloud())),
    firRow({ from: -150, to: 150, ground: -44, height: 38, colour: palette.sage }),
    band(AREA, { y: -48, swell: 3, colour: palette.meadow, stroke: 1 }),
    shape('-7,-34! 7,-34! 4,-22 34,0! -10,0! -14,-20', palette.sand, { stroke: 1 }),
    place({ y: -34 }, town()),
    mirrored(
      place({ x: 104, y: -22 }, fir({ height: 66, colour: palette.green, stroke: 1 })),
      place({ x: 136, y: -4 }, fir({ height: 112, stroke: 1 })),
    ),
  );

/** The sun over the town, under a keel arch. It is made of parts that the game needs anyway. */
export const frontispiece: Drawing = {
  bounds: AREA,
  draw: () =>
    layers(
      shape(KEEL, palette.sky, { inside: land(), stroke: 9 }),
      line(KEEL, { width: 6.5, colour: palette.darkRed }),
      line(KEEL, { width: 1.6, colour: palette.gold }),
    ),
};
