import { arch } from '@/art/buildings/door';
import { gable } from '@/art/buildings/gable';
import { box, layers, mirrored, oval, place, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';
import { haystack, railFence } from '@/art/realm/goods';
import { hall, hipRoof, masonry, rowOf, thatch, timber } from '@/art/realm/hall';
import { horse } from '@/art/realm/horse';
import { bit, ink, put } from '@/art/realm/parts';
import type { Design } from './design';
import { shelter } from './shelter';

const stalls = (wall: Svg, width: number): Svg =>
  wall +
  rowOf(
    Math.round(width / 26),
    width - 6,
    () =>
      bit(arch(17, 25), palette.ink) +
      bit(
        box(-8.5, -11, 17, 11),
        palette.darkRed,
        ink('M-8 -11L8 0M8 -11L-8 0', 0.9, palette.cream),
      ),
  );

/** Two carved horse heads, crossed over a gable. */
const ridgeHorses = (): Svg =>
  mirrored(bit('-2,2! 2,-8 6,-14! 7,-17! 9,-13 14,-8! 12,-6 8,-8! 4,2!', palette.cream));

const hayloft = (): Svg =>
  layers(
    place({ y: -24 }, ridgeHorses()),
    put({ scale: 0.55 }, gable({ width: 76, height: 38, boards: palette.cinnabar })),
    bit(arch(10, 11), palette.gold),
  );

const whiteHorse = (): Svg =>
  put({ x: 22, y: 6, scale: 0.85, flip: true }, horse({ saddle: palette.cinnabar }));

const trough = (): Svg =>
  bit('M-11 -7H11L8 0H-8Z', palette.wood) + bit(oval(0, -7, 11, 2), palette.lightWater);

export const stable: Design = {
  stages: [
    () =>
      place({ x: -18, y: -4 }, shelter(56, 30, 3), place({ y: -30 }, thatch(56, 20))) +
      whiteHorse(),
    () =>
      place({ x: -6, y: -4 }, stalls(timber(84, 34), 84), place({ y: -34 }, thatch(84, 24))) +
      whiteHorse(),
    () =>
      place(
        { y: -4 },
        stalls(timber(100, 38), 100),
        place({ y: -38 }, thatch(100, 28)),
        place({ y: -52 }, timber(38, 12), place({ y: -12 }, hayloft())),
      ) + whiteHorse(),
    () =>
      place(
        { y: -4 },
        place(
          { y: -56 },
          hall({ width: 24, stone: 20, roof: palette.cinnabar, cap: 'tent', rise: 22 }),
        ),
        stalls(masonry(104, 40), 104),
        place({ y: -40 }, hipRoof(104, 24, palette.gold)),
        mirrored(place({ x: 32, y: -44 }, hayloft())),
      ) + whiteHorse(),
  ],
  additions: [
    () => put({ x: 53, y: 4, scale: 0.55 }, haystack()),
    () => put({ x: -34, y: 6, scale: 0.72 }, horse({ coat: palette.ochre, mane: palette.ink })),
    () => place({ x: -4, y: 10 }, trough()),
    () => place({ x: -42, y: 10 }, railFence(34)),
    () =>
      put(
        { x: 46, y: 10, scale: 0.46, flip: true },
        horse({ coat: palette.darkWood, mane: palette.cream }),
      ),
  ],
  summit: { x: 0, y: -100 },
  fallow: () =>
    put({ x: -14, y: -8, scale: 1.15 }, haystack()) +
    put({ x: 22, y: -5, scale: 0.85 }, haystack()),
};
