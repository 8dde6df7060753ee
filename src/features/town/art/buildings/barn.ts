import { door } from '@/art/buildings/door';
import { gable } from '@/art/buildings/gable';
import { logWall } from '@/art/buildings/logWall';
import {
  box,
  disc,
  each,
  layers,
  line,
  oval,
  place,
  shadow,
  shape,
  standing,
  type Svg,
} from '@/art/kit';
import { palette } from '@/art/palette';
import { sized } from '../sized';

const sack = (): Svg =>
  shape('-9,0! -10,-11 -3,-19! -6,-25! 6,-25! 3,-19! 10,-11 9,0! 0,1', palette.paper, {
    stroke: 1.1,
  }) + line('M-3 -19h6', { width: 2, colour: palette.cinnabar });

export const barn = sized(0.74, standing(130, 112, 9), () =>
  layers(
    shadow(oval(2, 1, 58, 7)),
    each([-34, 26], (x) => shape(box(x, -14, 8, 14), palette.darkWood, { stroke: 1.1 })),
    place(
      { y: -12 },
      logWall({ width: 76, height: 48 }),
      door({ width: 28, height: 36, colour: palette.fir }),
    ),
    place({ y: -60 }, gable({ width: 86, height: 42, boards: palette.gold })),
    disc(0, -76, 6, palette.ink),
    shape(box(-15, -12, 30, 6) + box(-19, -6, 38, 6), palette.lightWood, { stroke: 1 }),
    place({ x: 52, y: 2 }, sack()),
    place({ x: 38, y: 5, turn: -6 }, sack()),
  ),
);
