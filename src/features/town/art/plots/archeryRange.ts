import { box, disc, each, layers, place, puff, repeat, type Svg, zigzag } from '@/art/kit';
import { palette } from '@/art/palette';
import { banner, barrel, haystack, railFence, sunflower } from '@/art/realm/goods';
import { hall, hipRoof } from '@/art/realm/hall';
import { beam, bit, hatch, ink, put, solid } from '@/art/realm/parts';
import { archer } from '@/art/realm/soldiers';
import { seededRandom } from '@/core/random';
import type { Design } from './design';

const ROOF = palette.fir;
const RINGS = [palette.gold, palette.cream, palette.cinnabar, palette.cream, palette.cinnabar];

const arrow = (): Svg => ink('M0 0H-15', 1.2) + bit('M-11 0l-4 -3h-3l3 3l-3 3h3Z', palette.blue);

/** A straw butt on its stand, 42 high. */
const butt = (): Svg =>
  layers(
    beam('M-10 0L-2 -24M10 0L2 -24', 1.8),
    each(RINGS, (colour, ring) => disc(0, -25, 17 - ring * 3.5, colour, ring === 0 ? 1.2 : 0)),
    place({ y: -25, turn: 16 }, arrow()),
  );

const shooting = (): Svg =>
  place({ x: 34, y: 2 }, butt()) + put({ x: -26, y: 3, scale: 0.92 }, archer());

const quiver = (): Svg =>
  each([-14, 0, 14], (turn) => place({ y: -9, turn: 90 + turn }, arrow())) + barrel();

const cabbage = (x: number, y: number): Svg =>
  bit(
    puff({ x, y, radiusX: 5.5, radiusY: 4.2, bumps: 6 }, seededRandom('cabbage', x)),
    palette.sage,
  ) + hatch(`M${x - 2} ${y + 2}q-1 -5 4 -4`);

const gallery = (): Svg =>
  place(
    { x: -24, y: -4 },
    solid(box(-26, -40, 52, 40), palette.paper, ink(zigzag(-26, -28, 52, 3), 1, palette.cinnabar)),
    beam('M-26 0V-40M26 0V-40', 3),
    place({ y: -40 }, hipRoof(56, 17, ROOF)),
  );

const farButt = (): Svg => put({ x: 48, y: -26, scale: 0.72 }, butt());

export const archeryRange: Design = {
  stages: [
    () => place({ y: -14 }, railFence(96)) + shooting(),
    () => layers(place({ x: 24, y: -14 }, railFence(56)), gallery(), shooting()),
    () =>
      layers(
        place({ x: -24, y: -50 }, hall({ width: 30, logs: 26, roof: ROOF, cap: 'tent', rise: 24 })),
        farButt(),
        gallery(),
        shooting(),
      ),
    () =>
      layers(
        place({ x: 16, y: -12 }, hall({ width: 50, stone: 46, roof: ROOF, cap: 'keel', rise: 32 })),
        place(
          { x: -28, y: -46 },
          hall({ width: 32, stone: 32, roof: palette.gold, cap: 'tent', rise: 26 }),
        ),
        farButt(),
        gallery(),
        shooting(),
      ),
  ],
  additions: [
    () => put({ x: -52, y: 6, scale: 0.85 }, quiver()),
    () => put({ x: 8, y: 2, scale: 0.55 }, butt()),
    () => put({ x: 56, y: 7, scale: 0.4 }, haystack()),
    () => put({ x: -8, y: 9, scale: 0.85 }, archer({ colour: palette.blue, stride: 0.6 })),
    () => put({ x: -55, y: -30, scale: 0.8 }, banner(palette.green)),
  ],
  summit: { x: -28, y: -102 },
  fallow: () =>
    layers(
      each([22, 27, 20, 25], (height, index) =>
        place({ x: index * 19 - 29, y: -18 }, sunflower(height)),
      ),
      repeat(5, (index) => cabbage(index * 14 - 28, -14)),
      repeat(6, (index) => cabbage(index * 14 - 35, -6)),
    ),
};
