import { fill, layers, line, shape, type Svg } from '../kit';
import { type Colour, palette } from '../palette';

const BODY =
  'M-100 0Q-76 -3 -63 -9A15 15 0 0 1 -39 -21A22 22 0 0 1 1 -31A17 17 0 0 1 31 -20A13 13 0 0 1 53 -9Q78 -3 106 0Q56 7 0 5T-100 0Z';
const CURLS =
  'M-39 -21a9 9 0 1 1 -3 13M1 -31a11 11 0 0 1 -4 17a6 6 0 0 1 -6 -8M31 -20a7 7 0 0 1 -6 10';

interface Cloud {
  readonly colour?: Colour;
  readonly underside?: Colour;
}

/** About 210 wide and 45 high, with its origin on its flat base. */
export function cloud({ colour = palette.cream, underside = palette.horizon }: Cloud = {}): Svg {
  const inside = layers(
    fill('-100,0! -45,-5 0,-3 55,-1 106,-2! 106,9! -100,9!', underside, 0.6),
    line(CURLS, { width: 0.9, colour: palette.darkWood }),
  );
  return shape(BODY, colour, { inside, stroke: 1.1, ink: palette.darkWood });
}
