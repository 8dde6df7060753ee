import { layers, line, shadow, shape, type Svg } from '../kit';
import { type Colour, palette } from '../palette';

/** A boulder, 52 wide and 26 high. */
export const rock = (colour: Colour = palette.stone): Svg =>
  shape('-26,0! -21,-16 -6,-26! 12,-23 26,0! 0,2', colour, {
    inside: layers(
      shadow('-6,-27! 4,-12! 0,3! 30,3! 30,-30!'),
      line('M-6 -26L4 -12L0 2M-18 -8l6 -5', { width: 0.9 }),
    ),
    stroke: 1.4,
  });
