import { dots, fill, layers, limb, line, repeat, shadow, shape, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';
import { fine, itemDrawing, medium, roundedBox } from '@/art/items/parts';

const SACK = 'M-7 -13C-17 -8 -26 4 -25 15C-24 26 -12 28 0 28C12 28 24 26 25 15C26 4 17 -8 7 -13Z';

const embroidery = (): Svg =>
  layers(
    shape('M-28 5q28 8 56 0v12q-28 8 -56 0Z', palette.cream, fine),
    repeat(7, (index) => {
      const x = (index - 3) * 8;
      const colour = index % 2 ? palette.cinnabar : palette.fir;
      return fill(`M${x} ${11 - x ** 2 / 196}l3.6 4l-3.6 4l-3.6 -4Z`, colour);
    }),
  );

const cord = (): Svg =>
  layers(
    shape(limb('3,-12 11,-9 14,-2', [1.3, 1.3]), palette.gold, fine),
    shape('14,-4! 18,3! 11,4!', palette.gold, medium),
    shape(roundedBox({ x: -10, y: -16, width: 20, height: 5.5 }, 2.5), palette.gold, medium),
  );

export const knapsack = itemDrawing(() =>
  layers(
    shape('-7,-14! -15,-25! -7,-25 0,-29 7,-25 15,-25! 7,-14!', palette.cinnabar, {
      inside: line('M-3 -15L-6 -23M3 -15L6 -23', { opacity: 0.5 }),
    }),
    shape(SACK, palette.cinnabar, {
      inside: layers(
        dots({ x: -24, y: -9, width: 50, height: 38 }, 5.5, 0.9, palette.gold),
        embroidery(),
        shadow('M4 -13C22 4 22 22 0 29H30V-13Z'),
      ),
    }),
    cord(),
  ),
);
