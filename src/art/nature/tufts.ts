import type { Area } from '@/core/geometry';
import { seededRandom } from '@/core/random';
import { disc, each, line, rounded, type Svg } from '../kit';
import { type Colour, palette } from '../palette';

interface Tufts {
  readonly count: number;
  readonly colour?: Colour;
  readonly seed?: number;
}

/** Grass scattered over an area. Every fourth tuft is in flower. */
export function tufts(area: Area, { count, colour = palette.fir, seed = 0 }: Tufts): Svg {
  const random = seededRandom('tufts', seed);
  const spots = Array.from({ length: count }, () => ({
    x: rounded(area.x + random.share() * area.width),
    y: rounded(area.y + random.share() * area.height),
  }));
  const blades = each(spots, ({ x, y }) => `M${x} ${y}l-3 -5m5 5v-8m2 8l4 -6`);
  const flowers = each(
    spots.filter((_, index) => index % 4 === 0),
    ({ x, y }, index) => disc(x + 2, y - 9, 2.2, index % 2 ? palette.cinnabar : palette.cream, 0.6),
  );
  return line(blades, { colour, opacity: 0.6 }) + flowers;
}
