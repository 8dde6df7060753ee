import { box, fill, layers, shadow, shape, type Svg } from '../kit';
import { type Colour, palette } from '../palette';

/** One log of a palisade, 10 wide. Its point adds 10 to the height. */
export const stake = (height: number, colour: Colour = palette.wood): Svg =>
  layers(
    shape(`M-5 0V${-height}l5 -10l5 10V0q-5 3 -10 0Z`, colour, { stroke: 1.1 }),
    fill(`M-4 ${-height}l4 -8l4 8Z`, palette.sky, 0.8),
    shadow(box(2, -height, 3, height)),
  );
