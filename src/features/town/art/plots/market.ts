import { arch } from '@/art/buildings/door';
import {
  box,
  disc,
  each,
  fill,
  layers,
  line,
  mirrored,
  nib,
  oval,
  place,
  repeat,
  shadow,
  shape,
  type Svg,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { barrel, crate, sack, treasure } from '@/art/realm/goods';
import { hall, hipRoof, masonry, rowOf, timber } from '@/art/realm/hall';
import { beam, bit, ink, put } from '@/art/realm/parts';
import { loaf } from '@/art/realm/resources';
import type { Design } from './design';

const AWNING = `M-22 -56H22L32 -38${'a4 4 0 0 1 -8 0'.repeat(8)}Z`;

const apples = (): Svg =>
  repeat(6, (index) =>
    disc(index * 7 - 17.5, -18, 4, index % 2 ? palette.gold : palette.cinnabar, 0.9),
  );

const jugs = (): Svg =>
  repeat(3, (index) =>
    place(
      { x: index * 13 - 13, y: -15 },
      shape(
        '-3,0! -5.5,-5 -2,-10 -3.5,-13! 3.5,-13! 2,-10 5.5,-5 3,0!',
        index === 1 ? palette.lightWater : palette.ochre,
        { stroke: 0.9 },
      ),
    ),
  );

function stall(colour: Colour, wares: Svg): Svg {
  const stripes = repeat(
    4,
    (index) => `M${index * 11 - 22} -56h5.5L${index * 16 - 24} -38v6h-8v-6Z`,
  );
  return layers(
    shadow(oval(2, 1, 31, 4)),
    mirrored(shape(box(22, -40, 3, 40), palette.darkWood, { stroke: 1 })),
    wares,
    shape(box(-26, -15, 52, 15), palette.wood, { stroke: nib.prop }),
    line('M-26 -7.5h52', { width: nib.pattern }),
    shape(AWNING, palette.cream, { inside: fill(stripes, colour), stroke: 1.3 }),
  );
}

const loaves = (): Svg => each([-13, 0, 13], (x) => put({ x, y: -15, scale: 0.26 }, loaf()));

const frontStalls = (scale: number): Svg =>
  put({ x: 30, y: -2, scale }, stall(palette.blue, jugs())) +
  put({ x: -30, y: 3, scale }, stall(palette.cinnabar, apples()));

const tradingRows = (wall: Svg, roof: Colour): Svg =>
  place(
    { y: -14 },
    wall,
    rowOf(5, 92, () => bit(arch(12, 38), palette.darkWood)),
    place({ y: -46 }, hipRoof(96, 18, roof)),
  );

const samovar = (): Svg =>
  layers(
    ink('M-5 -12h-3v4M5 -12h3v4', 1.2),
    bit(
      '-4,0! -1.5,-3! -6,-9 -5,-15! -2,-16! -2,-20! 2,-20! 2,-16! 5,-15! 6,-9 1.5,-3! 4,0!',
      palette.gold,
      shadow(box(2, -20, 5, 20)),
    ),
  );

const bunting = (): Svg =>
  layers(
    mirrored(beam('M58 4V-58', 0.8)),
    ink('M-58 -57Q0 -39 58 -57', 0.7),
    repeat(9, (index) =>
      place(
        { x: index * 12 - 48, y: -48 - (index - 4) ** 2 * 0.385 },
        bit('M-4 0h8l-4 8Z', index % 2 ? palette.cream : palette.gold),
      ),
    ),
  );

export const market: Design = {
  stages: [
    () => frontStalls(0.86),
    () => put({ y: -26, scale: 0.86 }, stall(palette.green, loaves())) + frontStalls(0.8),
    () => tradingRows(timber(96, 46), palette.ochre) + frontStalls(0.72),
    () =>
      layers(
        place(
          { y: -56 },
          hall({ width: 26, stone: 26, roof: palette.cinnabar, cap: 'tent', rise: 22 }),
        ),
        tradingRows(masonry(98, 46), palette.gold),
        frontStalls(0.72),
      ),
  ],
  additions: [
    () => place({ x: 52, y: 7 }, barrel()),
    () => place({ y: 8 }, crate()) + put({ y: -4, scale: 0.9 }, samovar()),
    () => place({ x: -53, y: 9 }, sack()),
    bunting,
    () => put({ x: 28, y: 10, scale: 0.8 }, treasure()),
  ],
  summit: { x: 0, y: -102 },
};
