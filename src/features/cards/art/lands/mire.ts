import {
  disc,
  each,
  fill,
  haze,
  layers,
  line,
  oval,
  place,
  repeat,
  shape,
  type Svg,
} from '@/art/kit';
import { band, skyBands } from '@/art/nature/bands';
import { birds } from '@/art/nature/birds';
import { cloud } from '@/art/nature/cloud';
import { fir, firRow } from '@/art/nature/fir';
import { reeds } from '@/art/nature/reeds';
import { tufts } from '@/art/nature/tufts';
import { palette } from '@/art/palette';
import { EYE_YELLOW } from '../parts/anatomy';
import { arena, BACKDROP, type Scenery } from './scenery';
import { henHut, lilyPond, mossyTree, skullOnStake } from './props';

const MIST = '#E6E4BE';
const BARK = '#4F4636';

const mistBank = (x: number, y: number): Svg =>
  place({ x, y }, fill('-170,0! -60,-9 40,-12 180,-1! 50,7 -70,6', palette.cream, 0.6));

const backdrop = (): Svg =>
  layers(
    skyBands(BACKDROP, {
      colours: ['#6F9690', '#96B2A0', '#BFCBA8', '#DDDDB2', '#F1E9C2'],
      top: -370,
      horizon: -70,
    }),
    place(
      { x: -90, y: -226, turn: -20 },
      shape('M6 -36A37 37 0 1 0 30 24A31 31 0 0 1 6 -36Z', palette.cream, {
        stroke: 1.1,
        ink: palette.darkWood,
      }),
    ),
    place({ x: 330, y: -262, scale: 0.9 }, cloud({ underside: palette.sage })),
    place({ x: -430, y: -240, scale: 0.7, flip: true }, cloud({ underside: palette.sage })),
    place({ x: 90, y: -250 }, birds(palette.fir)),
    firRow({ from: -700, to: 700, ground: -52, height: 58, colour: '#C3CCAA', seed: 5, gap: 0.36 }),
    band(BACKDROP, { y: -54, swell: 3, colour: '#C9DCC4' }),
    line(
      repeat(
        40,
        (index) =>
          `M${((index * 263) % 1400) - 700} ${-10 - ((index * 17) % 36)}h${16 + (index % 3) * 12}`,
      ),
      { colour: palette.cream, width: 1.4 },
    ),
    each([-590, -420, -230, 170, 330, 560], (x, index) =>
      place(
        { x, y: -26 - (index % 2) * 14, scale: 0.62 - (index % 2) * 0.16, flip: index % 3 === 0 },
        haze(mossyTree(palette.fir), 0.68, MIST),
      ),
    ),
    fill(oval(-50, -40, 62, 7), '#B9C49C'),
    place({ x: -50, y: -42, scale: 0.72 }, haze(henHut(), 0.5, MIST)),
    each([-98, -2], (x) => place({ x, y: -38, scale: 0.5 }, haze(skullOnStake(), 0.5, MIST))),
    mistBank(-330, -56),
    mistBank(250, -64),
    mistBank(560, -36),
    each([-520, -330, -170, 100, 420, 600], (x, seed) =>
      place({ x, y: 6, scale: 0.62 }, haze(reeds(seed), 0.35, MIST)),
    ),
    band(BACKDROP, {
      y: 0,
      swell: 6,
      length: 70,
      colour: '#93A56E',
      stroke: 1.3,
      inside: tufts({ x: -700, y: 12, width: 1400, height: 288 }, { count: 150 }),
    }),
    arena('#C9C592'),
    place({ x: -400, y: 24, scale: 0.9 }, lilyPond()),
    place({ x: 440, y: 26, flip: true }, lilyPond()),
    place({ x: -30, y: 22, scale: 0.7 }, lilyPond()),
  );

const edge = (): Svg =>
  layers(
    place({ x: 10, y: -20, scale: 1.3 }, mossyTree(BARK)),
    place({ x: 76, y: -8 }, lilyPond()),
    place({ x: 26, scale: 1.1 }, reeds(3)),
  );

export const mireScenery: Scenery = {
  backdrop,
  edge,
  mote: () => disc(0, 0, 3.5, EYE_YELLOW, 0.8),
  moteFall: -9,
  clearing: '#DFE0B8',
  wilds: '#6E9480',
  growth: (seed) => {
    if (seed % 4 === 0) return place({ y: -8, scale: 0.9 }, lilyPond());
    if (seed % 4 === 1) return place({ scale: 0.7 }, reeds(seed));
    return seed % 4 === 2
      ? place({ scale: 0.48, flip: seed % 3 === 0 }, mossyTree(BARK))
      : fir({ height: 96, colour: palette.fir, seed, stroke: 1.1 });
  },
  landmarks: [
    () => place({ scale: 0.45 }, reeds(1)),
    () => place({ y: -8, scale: 0.5 }, lilyPond()),
    () => place({ x: -4, scale: 0.25 }, mossyTree(palette.darkWood)),
    () => place({ scale: 0.7 }, skullOnStake()),
  ],
};
