import {
  disc,
  dots,
  fill,
  layers,
  limb,
  line,
  oval,
  place,
  scales,
  shape,
  tube,
  union,
} from '@/art/kit';
import { darken, mix, palette } from '@/art/palette';
import { eye, fine, medium, petDrawing } from './parts';

const COAT = mix(palette.cinnabar, palette.gold, 0.45);
const SOCK = darken(COAT, 0.65);

const fish = (): string =>
  layers(
    shape('-10,0! -19,-6! -17,0! -19,6!', palette.water, fine),
    shape('-13,0! -2,-6 9,-5 16,0! 9,5 -2,5.5', palette.steel, {
      ...medium,
      inside: scales({ x: -14, y: -7, width: 19, height: 14 }, 2.2),
    }),
    line('M8 -4.5q-2 4.5 0 9', { width: 0.8 }),
    disc(11.5, -1, 1.1, palette.ink),
  );

/** Little Sister Fox, in a kerchief, with a fish from the old man's sleigh. */
export const fox = petDrawing(() =>
  layers(
    shape(tube('-8,-7 -28,-14 -33,-36 -27,-60', [5, 10, 12.5, 8, 0]), COAT, {
      inside: fill(
        '-50,-38! -41,-44! -37,-38! -32,-46! -27,-39! -16,-46! -16,-66! -50,-66!',
        palette.cream,
      ),
    }),
    shape('19,-70! 25,-88! 30,-68!', SOCK),
    shape('-16,-3 -17,-20 -4,-38 3,-54 20,-54 23,-36 18,-14 12,-1 -4,0', COAT, {
      inside: fill('10,-54 9,-38 14,-18! 26,-34 24,-54', palette.cream),
    }),
    line('M-9 -24q13 0 12 17', { width: 1.2 }),
    shape(limb('-5,-3 2,-2.6 8,-2.6', [3, 2.8]), SOCK, medium),
    shape(limb('17,-16 18,-4 23,-2.6', [3, 2.6, 2.6]), SOCK, medium),
    union(
      ['1,-64 8,-73 20,-74 28,-67 43,-62! 39,-56 22,-51 9,-51 -3,-54!', '3,-66! 4,-89! 18,-72!'],
      COAT,
      {
        inside:
          fill('-4,-55! 10,-59 24,-60 44,-61! 40,-48! 0,-48!', palette.cream) +
          fill('6.5,-71! 6.5,-82! 13,-73!', SOCK),
      },
    ),
    shape('2,-52! 12,-49.5 22,-51! 21,-46 8,-44 -6,-36! -3,-46', palette.blue, {
      ...medium,
      inside: dots({ x: -7, y: -52, width: 30, height: 18 }, 4, 0.9, palette.cream),
    }),
    place({ x: 25, y: -29, turn: -55 }, fish()),
    shape(limb('7,-36 13,-27 22,-28', [4, 3, 2.8]), COAT, {
      ...medium,
      inside: fill(oval(23, -28, 7), SOCK),
    }),
    eye(23, -65),
    line('M18.5 -67.5q4 -3 8 0M37 -57.5q-7 2 -12 -1', { width: 0.9 }),
    disc(42.5, -61.5, 2.2, palette.ink),
  ),
);
