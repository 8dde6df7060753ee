import { centred, type Drawing, each, line, place } from '@/art/kit';
import { palette } from '@/art/palette';

const FISSURES = [
  'M-3 -27l5 9l-6 8l6 9M-4 -10l-9 -2',
  'M2 -1l9 4l4 9l10 4M11 3l9 -8M2 -1l-9 8l-10 -1l-8 7',
  'M-7 7l3 10l-5 10M15 12l-5 8l3 7M20 -5l2 -10l5 -4M-13 -12l-5 -8l-6 -1M-13 -12l-6 7l-8 0',
];

export const cracks = (stage: number): Drawing => ({
  bounds: centred(64),
  draw: () => {
    const open = FISSURES.slice(0, stage);
    return (
      place(
        { x: 1, y: 1 },
        each(open, (path) => line(path, { width: 3, colour: palette.cream })),
      ) + each(open, (path) => line(path, { width: 2.4 }))
    );
  },
});
