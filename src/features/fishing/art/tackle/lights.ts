import { box, centred, disc, type Drawing, fill, layers, line, oval, shape } from '@/art/kit';
import { palette } from '@/art/palette';

/** It hangs from its ring. */
export const lantern: Drawing = {
  bounds: { x: -14, y: -5, width: 28, height: 42 },
  draw: () =>
    layers(
      line(oval(0, 0, 3.4), { width: 1.5 }),
      shape('-8,11! -11,20 -8,30! 8,30! 11,20 8,11!', '#FFE48A', {
        inside:
          fill('0,14! 4,23 0,28 -4,23', '#F0802C') +
          line('M-4 11q-3 9 0 19M4 11q3 9 0 19', { width: 0.8 }),
        stroke: 1.2,
      }),
      shape('0,3! 6,7 11,12! -11,12! -6,7', palette.cinnabar, { stroke: 1.2 }),
      shape(box(-9, 30, 18, 4), palette.cinnabar, { stroke: 1.2 }),
    ),
};

export const moon: Drawing = {
  bounds: centred(76),
  draw: () =>
    layers(
      shape(
        '10,-33! -14,-28 -29,-4 -20,23 4,33 28,21! 10,20 0,14 -2,9! 4,5! -3,-3 -4,-14 1,-25',
        '#FBEDB4',
        { stroke: 1.4 },
      ),
      disc(-14, 6, 4.2, '#F0BC9A'),
      line('M-18 -7q4 4 9 0M-9 14q4 3 8 0', { width: 1.3 }),
    ),
};
