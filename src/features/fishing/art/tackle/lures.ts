import {
  disc,
  type Drawing,
  each,
  fill,
  layers,
  limb,
  line,
  oval,
  place,
  shape,
  type Sheet,
  type Svg,
} from '@/art/kit';
import { palette } from '@/art/palette';
import type { LureId } from '../../content/gear';
import { WHITE } from '../colours';

const HOOK = 'M0 2V23a6 6 0 0 1 -12 0v-5l3 3';

const lure = (bait: () => Svg): Drawing => ({
  bounds: { x: -19, y: -4, width: 38, height: 40 },
  draw: () =>
    layers(
      line(HOOK, { width: 3.2 }),
      line(HOOK, { width: 1.3, colour: palette.steel }),
      disc(0, 0, 2, palette.steel, 1),
      bait(),
    ),
});

/** Each hangs from the eye of its hook. */
export const lures: Sheet<LureId> = {
  worm: lure(() =>
    shape(limb('-3,7 5,11 -2,17 5,23 3,31', [2.2, 2.6, 1.6]), palette.blush, { stroke: 1 }),
  ),
  fly: lure(() =>
    layers(
      each([-58, 58], (turn) =>
        place(
          { y: 10, turn },
          shape('0,0! -4,-9 0,-16 4,-9', '#DDF0EE', {
            inside: line('M0 0V-14', { width: 0.6 }),
            stroke: 0.9,
          }),
        ),
      ),
      shape(oval(0, 15, 3.2, 8), palette.gold, {
        inside: line('M-4 12h8M-4 16h8M-4 20h8', { width: 1.3 }),
        stroke: 1,
      }),
      disc(0, 6, 2.8, palette.cinnabar, 0.9),
    ),
  ),
  spoon: lure(() =>
    layers(
      shape('1,2! 8,12 8,21 2,24 -3,19 -3,10', '#DCE4E8', {
        inside:
          fill('3,2! 5,14 2,25! 12,25! 12,2!', palette.steel) +
          line('0,9 -1,14 0,19', { width: 1.4, colour: WHITE }),
        stroke: 1.1,
      }),
      disc(3, 17, 2, palette.cinnabar),
    ),
  ),
  feather: lure(() =>
    layers(
      fill(oval(5, 18, 13, 16), palette.gold, 0.25),
      shape('0,2! 9,8! 8,10! 14,16! 12,18! 15,25! 12,26! 10,34! 3,28 -3,19 -3,9', '#F0702C', {
        inside: fill(oval(5, 20, 5, 9), '#FFD84A'),
        stroke: 1,
      }),
      disc(6, 22, 3, palette.blue, 0.7),
      disc(6, 22, 1.2, palette.shallows),
    ),
  ),
};
