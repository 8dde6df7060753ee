import { sparkle } from '@/art/items/parts';
import { disc, dots, each, layers, line, oval, scales, shape, tube, union } from '@/art/kit';
import { palette } from '@/art/palette';
import { eye, fine, medium, petDrawing } from './parts';

const TAIL = [
  { spine: '-18,-32 -33,-38 -45,-37', colour: palette.ochre },
  { spine: '-18,-34 -31,-48 -43,-53', colour: palette.darkWood },
  { spine: '-17,-34 -25,-54 -35,-64', colour: palette.cinnabar },
  { spine: '-14,-34 -18,-52 -23,-66', colour: palette.darkWood },
];

/** Ryaba, the speckled hen, by her golden egg. */
export const hen = petDrawing(() =>
  layers(
    each(['M-8 -14V-1m-5 0h11', 'M3 -14V-1m-4 0h11'], (leg) =>
      layers(line(leg, { width: 3.6 }), line(leg, { width: 1.8, colour: palette.gold })),
    ),
    each(TAIL, ({ spine, colour }) => shape(tube(spine, [4, 6, 4.5, 0]), colour, medium)),
    union([oval(9, -72, 4), oval(15, -75, 4.4), oval(21, -72.5, 3.8)], palette.cinnabar, medium),
    shape('24,-66! 35,-61.5! 24,-58!', palette.gold, medium),
    shape(
      '-26,-44 -12,-42 1,-46 6,-64 15,-71 25,-65 24,-51 26,-33 16,-16 -4,-11 -22,-22',
      palette.cream,
      {
        inside: layers(
          dots({ x: -28, y: -46, width: 58, height: 38 }, 5.5, 1.2, palette.darkWood),
          shape(
            '0,-48! 5,-42! 8,-47! 13,-40! 16,-46! 21,-41! 27,-47! 30,-76! 2,-76!',
            palette.gold,
            fine,
          ),
        ),
      },
    ),
    shape('22,-58! 26,-54 24,-49 20,-53', palette.cinnabar, fine),
    shape('10,-32 0,-38 -21,-37! -17,-32! -19,-28! -13,-26! -13,-22! 2,-21', palette.ochre, {
      ...medium,
      inside: scales({ x: -22, y: -39, width: 34, height: 20 }, 3),
    }),
    disc(15.5, -58, 2.4, palette.blush),
    eye(19, -63),
    shape('33,-22 40,-14 41,-5 33,0 25,-5 26,-14', palette.gold, {
      inside: line('M29 -11q0 -4 3 -7', { width: 1.6, colour: palette.cream }),
    }),
    sparkle(42, -25, 5),
  ),
);
