import {
  disc,
  each,
  fill,
  layers,
  limb,
  line,
  nib,
  oval,
  place,
  ribs,
  scales,
  shape,
  type Svg,
  tube,
} from '@/art/kit';
import { palette } from '@/art/palette';
import { toDegrees } from '@/core/geometry';
import { crown } from '../finds/lizard';
import { minerals } from '../minerals';

export const coil = (spine: string, girth: readonly number[]): Svg =>
  shape(limb(spine, girth), palette.gold, {
    inside: layers(
      scales({ x: -260, y: -200, width: 520, height: 260 }, 6),
      shape(tube(spine, girth, [0.45, 1.1]), palette.sky, { stroke: nib.pattern }),
      each(
        ribs(spine, girth).filter((_, index) => index % 3 === 1),
        ({ x, y, angle, halfWidth }) =>
          place(
            { x, y, turn: toDegrees(angle), scale: halfWidth / 20 },
            shape('M-9 -6L0 -15L9 -6L0 3Z', palette.cinnabar, { stroke: nib.pattern }),
          ),
      ),
    ),
  });

const head = (): Svg =>
  layers(
    line('M52 8q12 2 18 -2l7 -6M70 6l9 3', { colour: palette.cinnabar, width: 2.4 }),
    shape('-22,0 -12,-21 14,-23 38,-12 55,-4 52,11 22,20 -8,20', palette.gold, {
      inside:
        scales({ x: -26, y: -24, width: 26, height: 48 }, 4) +
        fill('M-20 14Q20 14 58 6V30H-20Z', palette.sky),
    }),
    line('M53 7Q28 14 8 7l-3 -4', { width: nib.building }),
    shape('10,-10! 20,-14 31,-7! 20,-3', minerals.paleMalachite, {
      stroke: nib.prop,
      inside: fill(oval(21, -8, 1.8, 6), palette.ink),
    }),
    line('M7 -14Q22 -19 33 -8', { width: 2.6 }),
    disc(47, -2, 1.4, palette.ink),
    place({ x: 2, y: -20, scale: 2.1, turn: -8 }, crown()),
  );

const hoard = (x: number, rows: number): Svg =>
  each(
    Array.from({ length: rows }, (_, row) => row),
    (row) =>
      each(
        Array.from({ length: row + 2 }, (_, coin) => coin),
        (coin) =>
          disc(
            x + (coin - row / 2) * 11,
            (row - rows) * 7 + 2,
            6.5,
            minerals.brightGold,
            nib.pattern,
          ),
      ),
  );

/** The Great Poloz, lord of all gold, winding behind whatever stands at the origin. */
export const poloz = (): Svg =>
  layers(
    coil(
      '-198,-150 -218,-112 -206,-66 -168,-32 -110,-26 0,-60 90,-34 132,-84 176,-82 196,-36 228,-26 246,-66',
      [15, 20, 23, 23, 22, 19, 13, 1],
    ),
    place({ x: -192, y: -158, turn: 8 }, head()),
    hoard(-218, 3),
    hoard(146, 4),
  );

/** One of his daughters, who show where gold lies. */
export const goldenSnake = (): Svg =>
  place(
    { x: -6, y: 6, scale: 0.62 },
    coil('44,-22 36,12 10,20 -10,-10 -36,-18 -56,12 -86,6', [10, 12, 12, 9, 1]),
    place({ x: 48, y: -28, scale: 0.62 }, head()),
  );
