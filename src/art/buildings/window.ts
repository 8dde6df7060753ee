import { box, disc, layers, line, mirrored, shape, type Svg } from '../kit';
import { type Colour, palette } from '../palette';

/** A lit window in a carved frame, 26 wide and 32 high. Its origin is the middle of the glass. */
export const shutteredWindow = (shutters: Colour = palette.blue): Svg =>
  layers(
    mirrored(
      shape(box(7, -8, 6, 17), shutters, { stroke: 0.9 }),
      disc(10.3, 0, 1.3, palette.cream),
    ),
    shape('M-8 11V-9H-11Q-4 -12 0 -18Q4 -12 11 -9H8V11L0 14Z', palette.cream, { stroke: 1 }),
    shape(box(-5, -7, 10, 15), palette.gold, { stroke: 1 }),
    line('M0 -7V8M-5 -2H5', { width: 0.9 }),
  );
