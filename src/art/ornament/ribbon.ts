import { box, type Drawing, fill, layers, line, mirrored, shadow, shape, type Svg } from '../kit';
import { darken, palette } from '../palette';

/** Where to cut it into nine, so that its tails and gold lines never stretch. */
export const RIBBON_SLICES = '10 34 37';

const tail = (): Svg =>
  layers(
    shape('M24 17H49L41 33.5L49 50H24Z', palette.darkRed),
    shape('M24 43H34L24 50Z', darken(palette.darkRed, 0.6), { stroke: 1.2 }),
  );

/** The banner behind a popup's title. */
export const ribbon: Drawing = {
  bounds: { x: -50, y: 0, width: 100, height: 52 },
  draw: () =>
    layers(
      mirrored(tail()),
      shadow(box(-24, 43, 48, 4)),
      shape(box(-34, 1, 68, 42), palette.cinnabar),
      fill(box(-33, 39, 66, 3), palette.ink, 0.12),
      line('M-30 5.5H30M-30 38.5H30', { colour: palette.gold }),
    ),
};
