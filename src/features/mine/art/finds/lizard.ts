import {
  disc,
  each,
  layers,
  limb,
  nib,
  place,
  ribs,
  shape,
  type Svg,
  tube,
  union,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';

const SPINE = '32,0 14,-3 -6,3 -26,0 -44,-10 -54,2 -46,12 -39,6';
const GIRTH = [4.5, 8.5, 8, 4.5, 3, 2.2, 1.5, 0.4];

const leg = (x: number, y: number, side: number, step: number): string[] => {
  const foot = { x: x + step * 8, y: y + side * 19 };
  return [
    limb(`${x},${y} ${x - step * 4},${y + side * 13} ${foot.x},${foot.y}`, [3.4, 2.2, 1.8]),
    ...[-1, 0, 1].map((toe) =>
      limb(
        `${foot.x},${foot.y} ${foot.x + step * (5 - toe * 3)},${foot.y + side * (3 + toe * 4)}`,
        [1.2, 0.9],
      ),
    ),
  ];
};

export const crown = (): Svg =>
  shape('M-6 0l-2 -10l5 4l3 -7l3 7l5 -4l-2 10Z', palette.gold, { stroke: nib.pattern });

/** One of the Mistress's lizards, seen from above and running to the right. */
export const lizard = (colour: Colour, crowned = false): Svg =>
  layers(
    union(
      [
        ...leg(18, -2, -1, 1),
        ...leg(16, -2, 1, 1),
        ...leg(-12, 2, -1, -1),
        ...leg(-10, 2, 1, -1),
        tube(SPINE, GIRTH),
        '28,0 34,-7 44,-4 51,2 43,7 33,7',
      ],
      colour,
      { stroke: nib.prop },
    ),
    each(
      ribs(SPINE, GIRTH).filter((_, index) => index % 2 === 1 && index < 28),
      ({ x, y, halfWidth }) => disc(x, y, halfWidth * 0.32, palette.gold),
    ),
    each(
      [-3.5, 5],
      (y) => disc(40, y, 2.2, palette.sky, nib.pattern) + disc(40.5, y, 1, palette.ink),
    ),
    crowned && place({ x: 35, y: -7, turn: -8 }, crown()),
  );
