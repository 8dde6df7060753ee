import type { Drawing } from '@/art/kit';
import { palette } from '@/art/palette';

const REACH = 4;

/** A cream silhouette a little larger than the drawing. Shown behind it, it reads as an outline. */
export const haloOf = ({ bounds, draw }: Drawing): Drawing => ({
  bounds: {
    x: bounds.x - REACH,
    y: bounds.y - REACH,
    width: bounds.width + 2 * REACH,
    height: bounds.height + 2 * REACH,
  },
  draw: () =>
    draw()
      .replaceAll(/"#[\da-f]{6}"/gi, `"${palette.cream}"`)
      .replaceAll(/stroke-width="[\d.]+"/g, `stroke-width="${2 * REACH + 1}"`),
});
