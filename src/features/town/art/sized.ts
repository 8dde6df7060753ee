import type { Area } from '@/core/geometry';
import { type Drawing, place, scaleInk, type Svg } from '@/art/kit';

const INK_MARGIN = 2;

/** A subject at the size it has in town. A smaller one gets thinner ink, or its detail would clog. */
export const sized = (scale: number, bounds: Area, draw: () => Svg): Drawing => ({
  bounds: {
    x: Math.floor(bounds.x * scale) - INK_MARGIN,
    y: Math.floor(bounds.y * scale) - INK_MARGIN,
    width: Math.ceil(bounds.width * scale) + 2 * INK_MARGIN,
    height: Math.ceil(bounds.height * scale) + 2 * INK_MARGIN,
  },
  draw: () => scaleInk(place({ scale }, draw()), Math.min(1, Math.sqrt(scale) * 1.05)),
});
