import { layers, line, place, shape, type Svg } from '../kit';
import { type Colour, palette } from '../palette';

export const FLAGPOLE_HEIGHT = 22;

/** The cloth alone, 26 long, with its origin at the top of the pole. */
export const pennant = (colour: Colour = palette.cinnabar): Svg =>
  shape('0,0! 9,-1 16,3 26,2! 16,8 8,7 0,9!', colour, { stroke: 1 });

export const flagpole = (): Svg => line(`M0 0V${-FLAGPOLE_HEIGHT}`, { width: 1.4 });

export const flag = (colour: Colour = palette.cinnabar): Svg =>
  layers(flagpole(), place({ y: -FLAGPOLE_HEIGHT }, pennant(colour)));
