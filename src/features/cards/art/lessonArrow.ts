import { centred, type Drawing, shape } from '@/art/kit';
import { palette } from '@/art/palette';

/** Points down. */
export const lessonArrow: Drawing = {
  bounds: centred(28),
  draw: () =>
    shape('-5,-12! 5,-12! 4,-1! 11,-2! 0,12! -11,-2! -4,-1!', palette.gold, { stroke: 2 }),
};
