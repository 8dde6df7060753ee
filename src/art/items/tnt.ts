import {
  box,
  fill,
  layers,
  limb,
  line,
  nib,
  oval,
  place,
  repeat,
  shadow,
  shape,
  type Svg,
} from '../kit';
import { type Colour, palette } from '../palette';
import { brightRed, itemDrawing, medium, star } from './parts';

const stick = (x: number, y: number, colour: Colour): Svg =>
  place(
    { x, y },
    shape('M-6.5 -16V20a6.5 3 0 0 0 13 0V-16Z', colour, {
      inside: shadow(box(2, -16, 6, 42)) + line('M-3.4 -10V18', { colour: palette.lowSun }),
    }),
    shape(oval(0, -16, 6.5, 3), palette.sand, medium),
  );

const sash = (): Svg =>
  shape('M-19 -1Q0 6 19 -1V9Q0 16 -19 9Z', palette.cream, {
    stroke: nib.building,
    inside: repeat(5, (index) => {
      const x = (index - 2) * 7;
      return fill(
        `M${x} ${4.3 - x ** 2 / 100}l3 3.2l-3 3.2l-3 -3.2Z`,
        index % 2 ? palette.fir : palette.cinnabar,
      );
    }),
  });

const spark = (): Svg =>
  shape(star(8, 10, 4.6), palette.gold, medium) + fill(star(8, 5, 2.4), palette.cream);

export const tnt = itemDrawing(() =>
  layers(
    place(
      { x: -5, y: 5, turn: -16, scale: 0.95 },
      stick(-12, -1, palette.cinnabar),
      stick(12, -1, palette.cinnabar),
      stick(0, 2, brightRed),
      sash(),
      shape(limb('0,-14 2,-23 10,-27 19,-21 29,-20', [1.4, 1.4]), palette.lightWood, medium),
    ),
    place({ x: 18.5, y: -20 }, spark()),
  ),
);
