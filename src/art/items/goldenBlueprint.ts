import {
  box,
  disc,
  fill,
  layers,
  line,
  mirrored,
  nib,
  place,
  rosette,
  shadow,
  shape,
  type Svg,
} from '../kit';
import { lighten, palette } from '../palette';
import { itemDrawing, medium, roundedBox, sparkle, star } from './parts';

const teremPlan = (): Svg =>
  layers(
    shape('M-8 -2H8V14H-8Z', palette.cream, { ...medium, ink: palette.darkRed }),
    shape('0,-19! 4,-14 10,-8 7,-2! -7,-2! -10,-8 -4,-14', palette.cinnabar, {
      ...medium,
      ink: palette.darkRed,
    }),
    fill('M-3 14V7a3 3 0 0 1 6 0V14Z', palette.darkRed),
    line('M-13 14H13M-13 -8V9M-14.5 -8h3M-14.5 9h3', {
      width: nib.pattern,
      colour: palette.darkRed,
    }),
  );

const roll = (y: number): Svg =>
  place(
    { y },
    mirrored(disc(23, 0, 3, palette.cinnabar, nib.prop)),
    shape(roundedBox({ x: -21, y: -4, width: 42, height: 8 }, 3), palette.gold, {
      inside: shadow(box(-22, 1, 44, 4)) + line('M-16 -1.5H6', { colour: palette.cream }),
    }),
  );

const seal = (): Svg =>
  layers(shape(star(10, 9, 7.4), palette.cinnabar, medium), rosette(0, 0, 5.5, { petals: 6 }));

export const goldenBlueprint = itemDrawing(() =>
  layers(
    place(
      { x: -1, turn: 5 },
      shape('-18,-24! 18,-24! 17,-8 19,8 18,22! -18,22! -17,8 -19,-8', lighten(palette.gold, 0.3), {
        inside: shadow(box(-20, -24, 40, 6)),
      }),
      place({ y: 1, scale: 0.95 }, teremPlan()),
      roll(-24),
      roll(22),
    ),
    place({ x: 19, y: 15 }, seal()),
    sparkle(25, -8, 6),
  ),
);
