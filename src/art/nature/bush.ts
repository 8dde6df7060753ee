import { seededRandom } from '@/core/random';
import { fill, layers, nib, oval, puff, repeat, shadow, shape, type Svg } from '../kit';
import { type Colour, palette } from '../palette';

interface Bush {
  readonly colour?: Colour;
  readonly berries?: Colour;
  readonly seed?: number;
}

/** About 52 wide and 26 high. */
export function bush({
  colour = palette.green,
  berries = palette.cinnabar,
  seed = 0,
}: Bush = {}): Svg {
  const random = seededRandom('bush', seed);
  const fruit = repeat(7, (index) => oval(index * 5 - 15, -random.between(6, 18), 1.8));
  return shape(puff({ x: 0, y: -11, radiusX: 21, radiusY: 10 }, random), colour, {
    inside: layers(shadow(oval(6, 2, 28, 8)), fill(fruit, berries)),
    stroke: nib.prop,
  });
}
