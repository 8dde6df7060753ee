import { arch } from '@/art/buildings/door';
import {
  box,
  disc,
  each,
  layers,
  mirrored,
  oval,
  place,
  puff,
  repeat,
  shadow,
  type Svg,
  tube,
} from '@/art/kit';
import { darken, palette } from '@/art/palette';
import { cartwheel, catapult } from '@/art/realm/catapult';
import { banner, barrel, crate, logPile, stoneShot } from '@/art/realm/goods';
import { hall } from '@/art/realm/hall';
import { beam, bit, hatch, ink, put, solid } from '@/art/realm/parts';
import { seededRandom } from '@/core/random';
import type { Design } from './design';
import { openShed } from './shelter';

const ROOF = palette.blue;

const engine = (scale: number): Svg => put({ x: -18, y: 4, scale }, catapult());

/** A tower on wheels, 78 high. */
const siegeTower = (): Svg =>
  layers(
    solid(
      'M-18 -6L-13 -66H-15V-78h6v5h6v-5h6v5h6v-5h6v12H13L18 -6Z',
      palette.lightWood,
      hatch(repeat(12, (plank) => `M-18 ${-8 - plank * 5}h36`)),
      ink('M-17 -8L15 -28L-14 -48H14M17 -8L-15 -28L14 -48', 1.6, palette.darkWood),
    ),
    place({ y: -52 }, bit(arch(11, 13), palette.ink)),
    mirrored(put({ x: 11, y: -6, scale: 0.8 }, cartwheel())),
  );

const crane = (): Svg =>
  layers(
    beam('M0 0V-66M-8 -58L24 -72M0 -48l14 -19', 2.2),
    ink('M23 -71V-52'),
    put({ x: 23, y: -46, scale: 0.8 }, cartwheel()),
  );

const ram = (): Svg =>
  bit(box(-16, -6, 28, 6), palette.darkWood, ink('M-9 -6v6M2 -6v6', 1.4, palette.gold)) +
  bit('11,-8! 17,-7 20,-2! 11,1!', palette.steel);

const appleTree = (): Svg =>
  layers(
    bit(tube('0,0 1,-12 -1,-26', [3.4, 2]), palette.darkWood),
    solid(
      puff({ x: 0, y: -36, radiusX: 21, radiusY: 16 }, seededRandom('apple tree')),
      palette.green,
      shadow(oval(8, -20, 24, 8)),
    ),
    each([-13, -5, 2, 9, 14], (x, index) =>
      disc(x, -31 - (index % 2) * 11, 2.7, palette.cinnabar, 0.7),
    ),
  );

export const siegeWorkshop: Design = {
  stages: [
    () => place({ x: 28, y: -4 }, openShed(44, 34, ROOF)) + engine(1.05),
    () =>
      layers(
        place({ x: -46, y: -10 }, crane()),
        place({ x: 24, y: -4 }, openShed(56, 44, ROOF)),
        engine(1.15),
      ),
    () =>
      layers(
        place({ x: -46, y: -10 }, crane()),
        place({ x: 4, y: -8 }, openShed(60, 48, ROOF)),
        place({ x: 40 }, siegeTower()),
        engine(1.2),
      ),
    () =>
      layers(
        place(
          { x: -4, y: -10 },
          hall({ width: 60, stone: 68, roof: ROOF, rise: 25 }),
          bit(arch(44, 44), darken(palette.darkWood, 0.3)),
        ),
        place({ x: -50, y: -10 }, crane()),
        put({ x: 40, scale: 1.12 }, siegeTower()),
        engine(1.3),
      ),
  ],
  additions: [
    () => place({ x: 22, y: 7 }, stoneShot()),
    () => place({ x: 42, y: 10 }, ram()),
    () => put({ x: -54, y: 8, scale: 0.65 }, logPile(3)),
    () => put({ x: 60, y: 4, scale: 0.8 }, barrel()),
    () => put({ x: 40, y: -76, scale: 0.6 }, banner(palette.cinnabar)),
  ],
  summit: { x: -4, y: -103 },
  fallow: () =>
    layers(
      put({ x: 18, y: -14, scale: 0.85 }, appleTree()),
      place({ x: -16, y: -7 }, appleTree()),
      put(
        { x: 30, y: -3, scale: 0.8 },
        crate(),
        each([-4, 0, 4], (x) => disc(x, -13, 2.6, palette.cinnabar, 0.7)),
      ),
    ),
};
