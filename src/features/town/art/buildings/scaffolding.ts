import { sparkle } from '@/art/items/parts';
import {
  box,
  centred,
  disc,
  each,
  layers,
  place,
  repeat,
  rosette,
  standing,
  type Svg,
} from '@/art/kit';
import { palette } from '@/art/palette';
import { beam, bit, ink } from '@/art/realm/parts';
import { sized } from '../sized';

export const PLANK_HEIGHT = 40;

const ladder = (): Svg =>
  beam(
    `M0 0L8 -46M8 0L16 -46${repeat(5, (rung) => `M${1 + rung * 1.4} ${-6 - rung * 8}h8`)}`,
    1.2,
    palette.sky,
  );

export const scaffolding = sized(1, standing(124, 84, 8), () =>
  layers(
    beam('M-50 0L0 -40L50 0M-50 -40L0 -72', 1.2, palette.lightWood),
    beam('M-50 5V-80M0 5V-82M50 5V-78M-56 -72H56', 2.2, palette.sky),
    bit(box(-58, -PLANK_HEIGHT, 116, 4.5), palette.sky),
    each([-50, 0, 50], (x) => ink(`M${x - 2} -74l4 4m0 -4l-4 4`, 1.2, palette.cinnabar)),
    place({ x: -44, y: 6 }, ladder()),
  ),
);

/** Its origin is the hand that swings it. */
export const mallet = sized(1, standing(12, 17, 3), () =>
  layers(
    beam('M0 0V-12', 1),
    bit(box(-5, -16, 10, 6), palette.steel),
    disc(0, 0, 1.9, palette.skin, 0.7),
  ),
);

export const glitter = sized(1, centred(18), () => sparkle(0, 0, 8));

export const blossom = sized(1, centred(14), () =>
  rosette(0, 0, 6, { petal: palette.cinnabar, heart: palette.gold }),
);
