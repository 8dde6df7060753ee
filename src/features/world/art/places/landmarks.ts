import { onionDome } from '@/art/buildings/onionDome';
import { around } from '@/art/items/parts';
import { box, fill, layers, oval, place, puff, repeat, shadow, type Svg, tube } from '@/art/kit';
import { birch } from '@/art/nature/birch';
import { fir } from '@/art/nature/fir';
import { type Colour, palette } from '@/art/palette';
import { loophole, masonry } from '@/art/realm/hall';
import { beam, bit, hatch, ink, put, solid } from '@/art/realm/parts';
import { seededRandom } from '@/core/random';

/** The green oak with its golden chain. */
const oak = (): Svg =>
  layers(
    bit(tube('0,0 0,-16 0,-34', [6, 3.5]), palette.darkWood),
    solid(
      puff({ x: 0, y: -44, radiusX: 19, radiusY: 17 }, seededRandom('oak')),
      palette.green,
      shadow(oval(8, -28, 22, 9)),
    ),
    ink('M-5 -8l10 -5M-4 -17l8 -5M-15 -44q15 14 30 -4', 1.8, palette.gold),
  );

const ship = (): Svg =>
  place(
    { y: -14 },
    beam('M0 0V-44', 0.8),
    bit(
      '-14,-40! 14,-40! 17,-26 13,-12! -13,-12! -11,-26',
      palette.cream,
      fill(box(-8, -42, 6, 32) + box(4, -42, 6, 32), palette.cinnabar),
    ),
    bit('-20,-16! -14,-8 14,-8 17,-20! 23,-18! 20,-14 15,0! -13,0!', palette.darkRed),
  );

const mill = (): Svg =>
  layers(
    bit(
      'M-10 0L-6 -44L0 -52L6 -44L10 0Z',
      palette.wood,
      hatch(repeat(8, (log) => `M-10 ${-log * 6}h20`)),
    ),
    place(
      { y: -42, turn: 40 },
      around(4, bit(box(0, -21, 7, 17), palette.cream) + ink('M0 0V-21')),
    ),
  );

const chapel = (colour: Colour) => (): Svg =>
  put(
    { y: -30, scale: 0.44 },
    onionDome({ colour, pattern: colour === palette.blue ? 'stars' : 'ribs' }),
  ) +
  masonry(20, 30) +
  place({ y: -15 }, loophole());

/** What a neighbour is known by. Each is about 40 wide and 60 high. */
export const landmarks = {
  oak,
  ship,
  mill,
  goldChapel: chapel(palette.gold),
  blueChapel: chapel(palette.blue),
  birch: (): Svg => put({ scale: 0.48 }, birch()),
  fir: (): Svg => fir({ height: 62, stroke: 1 }),
};
