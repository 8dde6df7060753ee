import { centred, disc, type Drawing, layers, line, oval, shape } from '@/art/kit';
import { palette } from '@/art/palette';

export const fishingCoin: Drawing = {
  bounds: centred(64),
  draw: () =>
    layers(
      disc(1.5, 2, 27, palette.ochre, 1.8),
      disc(0, 0, 27, palette.gold, 1.8),
      shape(oval(0, 0, 21.5), palette.sky, { stroke: 1 }),
      shape('17,0! 7,-9 -3,-7 -9,-2! -17,-9! -14,0! -17,9! -9,2! -3,7 7,9', palette.deepWater, {
        inside: line('7,-9 4,0 7,9', { colour: palette.sky }),
        stroke: 1.2,
      }),
      disc(10.5, -1.5, 1.7, palette.cream),
    ),
};
