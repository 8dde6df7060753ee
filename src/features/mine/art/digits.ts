import { centred, type Drawing, line } from '@/art/kit';
import { palette } from '@/art/palette';

const STROKES = [
  'M0 -5C4.2 -5 4.2 5 0 5S-4.2 -5 0 -5Z',
  'M-2.4 -2.8L0.8 -5V5',
  'M-2.8 -3C-2 -6.4 4 -5.4 2.4 -1.2L-2.8 5H3',
  'M-2.6 -4C1 -6.8 5.4 -2 -0.4 -0.4C5.6 0 2.4 7.2 -2.8 4',
  'M1.6 5V-5L-3.4 2.2H3.4',
  'M2.6 -5H-2L-2.5 -0.6C4.6 -2.8 4.6 7.2 -2.8 4.3',
  'M2 -5C-4.6 -4 -4 5 0 5C4.2 5 4 -2.8 -2.8 0.4',
  'M-3 -5H3L-1 5',
  'M0 -0.5C-4 -2 -3 -5 0 -5S4 -2 0 -0.5C-4.6 1 -3.6 5 0 5S4.6 1 0 -0.5Z',
  'M-2 5C4.6 4 4 -5 0 -5C-4.2 -5 -4 2.8 2.8 -0.4',
];

/** Drawn, because a picture cannot use the page's fonts. Pale, so that a tint can ink it. */
export const digit = (value: number): Drawing => ({
  bounds: centred(12, 16),
  draw: () => line(STROKES[value] ?? '', { colour: palette.cream, width: 2.1 }),
});
