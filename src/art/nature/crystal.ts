import { fill, layers, line, place, shape, type Svg } from '../kit';
import { type Colour, palette } from '../palette';

/** One prism, 12 wide and 26 high. */
const crystal = (colour: Colour): Svg =>
  shape('M-4 0L-6 -18L0 -26L6 -18L4 0Z', colour, { stroke: 1.1 }) +
  fill('M0 -1V-24.5L-5.2 -17.8L-3.4 -1Z', palette.cream, 0.4) +
  line('M-6 -18L0 -16L6 -18', { width: 0.7, opacity: 0.5 });

/** About 32 wide and 26 high. */
export const crystalCluster = (colour: Colour): Svg =>
  layers(
    place({ x: -2, turn: -32, scale: 0.75 }, crystal(colour)),
    place({ x: 2, turn: 30, scale: 0.7 }, crystal(colour)),
    crystal(colour),
  );
