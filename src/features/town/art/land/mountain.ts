import { seededRandom } from '@/core/random';
import { each, place, puff, shape, type Svg } from '@/art/kit';
import { crag } from '@/art/nature/crag';
import { type Colour, palette } from '@/art/palette';
import type { Crag } from '../layout/composition';

const GREYS: readonly Colour[] = ['#A8957F', '#B9A48E', '#B0A08C', '#9F8B74', '#B59B78'];

/** Scrub at the foot of each crag hides its straight base. */
export function mountain(crags: readonly Crag[]): Svg {
  const random = seededRandom('mountain');
  return each(crags, ({ x, y, width, height }, seed) =>
    place(
      { x, y },
      crag({ width, height, seed, colour: GREYS[seed % GREYS.length] }),
      shape(
        puff({ x: 0, y: 0, radiusX: width * 0.5, radiusY: 9, bumps: 24 }, random),
        palette.moss,
        { stroke: 1.1 },
      ),
    ),
  );
}
