import { izba } from '@/art/buildings/izba';
import { around } from '@/art/items/parts';
import { disc, each, layers, place, puff, repeat, scales, type Svg, zigzag } from '@/art/kit';
import { bird } from '@/art/nature/birds';
import { fir } from '@/art/nature/fir';
import { sunFace } from '@/art/nature/sun';
import { type Colour, palette } from '@/art/palette';
import { face } from '@/art/people/face';
import { rider } from '@/art/realm/horse';
import { bit, groundShadow, ink, put, solid } from '@/art/realm/parts';
import { seededRandom } from '@/core/random';

const point = (length: number, colour: Colour): Svg =>
  bit(`M0 0L-7 -12L0 ${-length}Z`, colour) + bit(`M0 0L7 -12L0 ${-length}Z`, palette.cream);

/** With the sun for its heart, 132 across. */
export const compassRose = (): Svg =>
  layers(
    disc(0, 0, 47, palette.darkRed, 1.2),
    around(24, disc(0, -43, 1.6, palette.gold)),
    disc(0, 0, 39, palette.paper, 1),
    place({ turn: 45 }, around(4, point(48, palette.green))),
    around(4, point(60, palette.blue)),
    point(65, palette.cinnabar),
    put({ scale: 0.55 }, sunFace()),
  );

/** The wonder-whale, who lay still so long that a village grew on his back. */
export const whale = (): Svg =>
  layers(
    put({ x: 4, y: -24, scale: 0.22 }, izba()),
    place({ x: -18, y: -20 }, fir({ height: 22, stroke: 0.8 })),
    ink('M32 -22q0 -14 -7 -15M32 -22q1 -16 8 -16', 1.8, palette.cream),
    solid(
      '46,0! 43,-16 24,-25 -6,-24 -30,-13 -39,-18! -50,-20 -53,-30! -42,-27! -33,-35! -33,-22! -30,-13! -36,-10 -34,0!',
      palette.blue,
      scales({ x: -40, y: -26, width: 56, height: 28 }, 3.5, palette.shallows),
      bit('48,-9! 30,-5 18,-9! 22,2! 48,2!', palette.cream),
    ),
    disc(29, -15, 3, palette.cream, 0.7),
    disc(30, -15, 1.3, palette.ink),
    ink(`M-44 1${'q4 3 8 0'.repeat(12)}`, 1.4, palette.cream),
  );

const plume = (colour: Colour): Svg =>
  bit('0,0! -24,-3 -46,-9 -56,-3! -46,5 -24,2', colour) +
  disc(-45, -2, 3.8, palette.cream, 0.6) +
  disc(-45, -2, 1.8, palette.blue);

/** In flight to the right, 100 long. */
export const firebird = (): Svg =>
  layers(
    each([-36, 28, -20, 12, -4], (turn, index) =>
      place({ turn }, plume(index % 4 < 2 ? palette.cinnabar : palette.gold)),
    ),
    solid(
      '-6,0! 8,-6 20,-8 24,-18 31,-20 33,-16! 40,-14! 32,-12! 29,-2 16,7',
      palette.gold,
      scales({ x: 0, y: -6, width: 34, height: 14 }, 2.5, palette.cinnabar),
    ),
    solid(
      '18,-3! 16,-22 2,-40! 1,-30! -7,-33! -4,-23! -12,-23! -5,-14! -10,-11! 4,-1',
      palette.cinnabar,
      ink('M12 -5L3 -30M10 -4L-3 -22M8 -3L-4 -13', 0.9, palette.gold),
    ),
    each([-40, -10, 20], (turn) =>
      place({ x: 28, y: -20, turn }, ink('M0 0V-6', 0.8), disc(0, -7, 1.6, palette.cinnabar)),
    ),
    disc(29.5, -16, 1, palette.ink),
  );

/** A wind with puffed cheeks, blowing from a cloud. */
export const wind = (): Svg =>
  layers(
    ink(
      'M6 2H40a7 7 0 1 0 -7 -8M8 7H54a6 6 0 1 0 -5 -9M6 12H34a6 6 0 1 1 -5 9',
      1.4,
      palette.deepWater,
    ),
    bit(puff({ x: -30, y: -2, radiusX: 27, radiusY: 23 }, seededRandom('wind')), palette.cream),
    put({ x: -16, scale: 0.62 }, face({ hair: palette.shallows, beard: 40, hairstyle: 'bowl' })),
  );

/** The stone at the crossroads, and the knight who stops to read it. */
export const crossroads = (): Svg =>
  layers(
    groundShadow(46),
    place(
      { x: 30 },
      solid(
        '-13,0! -12,-22 0,-32 12,-22 14,0!',
        palette.stone,
        ink(
          repeat(4, (row) => zigzag(-7, -21 + row * 5, 14, 1.2)),
          0.6,
        ),
      ),
      put({ y: -36, scale: 0.8 }, bird()),
    ),
    put({ x: -16, scale: 0.9 }, rider({ colour: palette.blue })),
  );
