import { disc, each, fill, haze, layers, place, repeat, type Svg } from '@/art/kit';
import { band, skyBands } from '@/art/nature/bands';
import { birds } from '@/art/nature/birds';
import { cloud } from '@/art/nature/cloud';
import { crag } from '@/art/nature/crag';
import { crystalCluster } from '@/art/nature/crystal';
import { rock } from '@/art/nature/rock';
import { darken, palette } from '@/art/palette';
import { arena, BACKDROP, type Scenery } from './scenery';
import { deadTree, keep, oldBones } from './props';

const DUSK = '#EBDCCB';
const SNOW = '#F1F0E6';
const ROCK = '#7D7A8C';
const BARK = '#3B3440';
const ICE = '#BFE0E2';

const peaks = (height: number, fade: number, places: readonly number[]): Svg =>
  each(places, (x, seed) =>
    place(
      { x },
      haze(
        crag({
          width: height * 0.85,
          height: height * (0.7 + (seed % 3) * 0.2),
          colour: ROCK,
          cover: SNOW,
          seed,
        }),
        fade,
        DUSK,
      ),
    ),
  );

const backdrop = (): Svg =>
  layers(
    skyBands(BACKDROP, {
      colours: ['#69688A', '#948BA4', '#BFAAB4', '#E0C8BE', '#F2E2CC'],
      top: -370,
      horizon: -70,
    }),
    repeat(26, (index) =>
      disc(
        ((index * 337) % 1400) - 700,
        -246 - ((index * 53) % 160),
        1.2 + (index % 3) * 0.5,
        palette.cream,
      ),
    ),
    disc(-60, -168, 66, '#F2E2CC'),
    disc(-60, -168, 54, palette.cream),
    place({ x: 350, y: -232, scale: 0.9 }, cloud({ colour: DUSK, underside: palette.mauve })),
    place({ x: 60, y: -236 }, birds()),
    place({ y: -20 }, peaks(170, 0.76, [-640, -500, -370, -230, 150, 290, 440, 600])),
    place({ x: -60, y: -62, scale: 0.72 }, haze(keep(), 0.5, DUSK)),
    fill('-190,0! -128,-58 -60,-68 10,-58 70,0!', '#CBBFC0'),
    band(BACKDROP, { y: -30, swell: 8, length: 80, colour: '#DDD5D2' }),
    place({ y: 6 }, peaks(96, 0.52, [-580, -510, 480, 560])),
    each([-330, 250], (x) => place({ x, y: 2, scale: 0.4 }, haze(deadTree(BARK), 0.5, DUSK))),
    band(BACKDROP, { y: 0, swell: 6, length: 90, colour: SNOW, stroke: 1.3 }),
    arena('#CDD0D0'),
    place({ x: -50, y: 20, scale: 0.7 }, haze(oldBones(), 0.2, DUSK)),
    place({ x: -420, y: 22, scale: 0.9 }, rock(ROCK)),
    place({ x: 400, y: 18 }, crystalCluster(ICE)),
  );

const edge = (): Svg =>
  layers(
    place({ x: 40, y: -50, scale: 1.05 }, deadTree(BARK)),
    place(
      { x: -8, y: -10 },
      crag({ width: 130, height: 270, colour: darken(ROCK, 0.25), cover: SNOW, seed: 4 }),
    ),
    place({ x: 50, y: -4, scale: 1.1 }, rock(ROCK)),
    place({ x: 92, y: -2, scale: 1.4 }, crystalCluster(ICE)),
  );

export const barrensScenery: Scenery = {
  backdrop,
  edge,
  mote: () => disc(0, 0, 3, palette.cream),
  moteFall: 30,
  clearing: '#ECE7DA',
  wilds: '#B4B4C4',
  growth: (seed) => {
    if (seed % 7 === 0) return place({ scale: 1.3 }, crystalCluster(ICE));
    return seed % 3 === 0
      ? place({ scale: 0.42, flip: seed % 2 === 0 }, deadTree(BARK))
      : crag({ width: 76, height: 70 + (seed % 4) * 16, colour: ROCK, cover: SNOW, seed });
  },
  landmarks: [
    () => place({ scale: 0.7 }, rock(ROCK)),
    () => place({ x: 4, scale: 0.6 }, oldBones()),
    () => place({ x: -4, scale: 0.25 }, deadTree(BARK)),
    () => crystalCluster(ICE),
  ],
};
