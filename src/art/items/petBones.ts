import { disc, dots, fill, layers, line, mirrored, nib, place, shape, type Svg } from '../kit';
import { palette } from '../palette';
import { itemDrawing, medium } from './parts';

const BONE =
  'M-4 -18C-12 -21 -10 -31 -4 -30Q-1 -30 0 -27Q1 -30 4 -30C10 -31 12 -21 4 -18Q3 0 4 18C12 21 10 31 4 30Q1 30 0 27Q-1 30 -4 30C-10 31 -12 21 -4 18Q-3 0 -4 -18Z';

const bone = (turn: number): Svg =>
  place(
    { turn, scale: 1.1 },
    shape(BONE, palette.cream, {
      inside: layers(
        fill('M7 -31Q8 -23 1.5 -19V19Q8 23 6 31H12V-31Z', palette.sand),
        line('M0 -27v4M0 27v-4', { width: nib.pattern, opacity: 0.5 }),
      ),
    }),
  );

const bow = (): Svg =>
  layers(
    mirrored(
      shape('0,0! 6,6 9,16! 5,14! 2,17! 1,8', palette.darkRed, medium),
      shape('0,0! 8,-7 15,-5 15,4 8,5', palette.cinnabar, {
        ...medium,
        inside: dots({ x: 6, y: -4, width: 10, height: 9 }, 3.6, 0.7, palette.cream),
      }),
    ),
    disc(0, 0, 4, palette.gold, nib.prop),
  );

export const petBones = itemDrawing(() => layers(bone(-48), bone(48), bow()));
