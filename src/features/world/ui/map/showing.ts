import { centreOf, clamp, type Point, type Size } from '@/core/geometry';
import { areaOf, CELL } from '../../scene/layout';

type Place = Parameters<typeof areaOf>[0];

/** In screen pixels: the army's bar at the top, and the menu at the bottom. */
export const BARS = { top: 56, bottom: 84 };
/** In screen pixels: a label of one line, under its place. */
const LABEL_HEIGHT = 20;
export const LEAST_ZOOM = 22 / CELL;

/** The camera's pose that has a place whole between the bars, no closer than `zoom`. */
export function poseShowing(
  place: Place,
  viewport: Size,
  zoom: number,
): Point & { readonly zoom: number } {
  const area = areaOf(place);
  const under = BARS.bottom + LABEL_HEIGHT;
  const fitting = clamp((viewport.height - BARS.top - under) / area.height, LEAST_ZOOM, zoom);
  const { x, y } = centreOf(area);
  return { x, y: y + (under - BARS.top) / 2 / fitting, zoom: fitting };
}
