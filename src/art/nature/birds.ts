import { fill, layers, place, type Svg } from '../kit';
import { type Colour, palette } from '../palette';

/** A far bird on the wing, 22 wide. */
export const bird = (colour: Colour = palette.ink): Svg =>
  fill('-11,-3! -5,-5 0,-1! 5,-6 11,-5! 5,-3 0,3! -5,-2', colour);

export const birds = (colour: Colour = palette.ink): Svg =>
  layers(
    place({ x: -20, y: 2 }, bird(colour)),
    place({ x: 3, y: -8, scale: 0.8 }, bird(colour)),
    place({ x: 20, y: 6, scale: 0.7 }, bird(colour)),
  );
