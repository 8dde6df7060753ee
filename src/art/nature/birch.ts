import { seededRandom } from '@/core/random';
import { layers, line, nib, puff, repeat, rounded, shape, type Svg, tube } from '../kit';
import { type Colour, mix, palette } from '../palette';

interface Birch {
  readonly colour?: Colour;
  readonly seed?: number;
}

/** About 70 wide and 130 high. */
export function birch({ colour = palette.gold, seed = 0 }: Birch = {}): Svg {
  const random = seededRandom('birch', seed);
  const shaded = mix(colour, palette.darkRed, 0.2);

  function foliage(x: number, y: number, radius: number, tint: Colour): Svg {
    const leaves = repeat(radius * 0.8, () => {
      const leafX = rounded(x + radius * random.between(-0.6, 0.6));
      return `M${leafX} ${rounded(y + radius * random.between(-0.95, 0.7))}q2 3 0 5`;
    });
    const crown = puff({ x, y, radiusX: radius, radiusY: radius * 1.35, bumps: 12 }, random);
    return shape(crown, tint, { stroke: nib.prop }) + line(leaves, { width: 0.9, opacity: 0.4 });
  }

  const dashes = repeat(9, (index) => `M${index % 2 ? 1.5 : -4} ${-6 - index * 8}h4`);
  const trunk = shape(tube('0,0 2,-40 -1,-95', [4, 3, 2]), palette.cream, {
    inside: line(dashes, { width: 1.6 }),
    stroke: nib.prop,
  });
  return layers(
    foliage(-15, -70, 16, shaded),
    foliage(16, -76, 16, shaded),
    trunk,
    foliage(0, -100, 18, colour),
    foliage(-18, -56, 10, colour),
    foliage(19, -60, 10, colour),
  );
}
