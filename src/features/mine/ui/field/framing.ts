import { type Area, centreOf, type Point, type Size } from '@/core/geometry';
import type { Framing } from '@/stage';
import { END_HEIGHT } from '../../art/measures';
import { arenaBounds, CELL } from '../../scene/layout';

const ROWS_IN_VIEW = 10;
const CELL_PIXELS = { least: 32, comfortable: 44, most: 100 };
/** The pixels that the counters and the crew's bar cover. */
const CONTROLS = { top: 70, bottom: 100 };
/** On an upright screen the ore's panel covers what lies below this share of the height. */
const PANEL_TOP = 0.46;
const CLEAR_OF_PANEL = 0.36;

const isUpright = ({ width, height }: Size): boolean => width <= height;

/** The camera goes far enough to bring the scenery from under the controls, and any row from under the panel. */
export function frameArena(grid: Size, viewport: Size): Framing {
  const bounds = arenaBounds(grid);
  const fitsWidth = viewport.width / bounds.width;
  const zoom = Math.min(
    fitsWidth,
    Math.max(CELL_PIXELS.comfortable, viewport.height / ROWS_IN_VIEW) / CELL,
  );
  const minZoom = Math.min(fitsWidth, CELL_PIXELS.least / CELL);
  const panel = isUpright(viewport) ? viewport.height * (1 - PANEL_TOP) : 0;
  return {
    bounds,
    zoom,
    minZoom,
    maxZoom: Math.max(zoom, CELL_PIXELS.most / CELL),
    insets: { ...CONTROLS, bottom: Math.max(CONTROLS.bottom, panel - END_HEIGHT * minZoom) },
  };
}

/** Where to look so that the ore's panel leaves it in sight; nowhere else, if it already does. */
export function clearOfPanel(view: Area, ore: Area): Point | undefined {
  const { y } = centreOf(ore);
  if (!isUpright(view) || y < view.y + view.height * PANEL_TOP) return undefined;
  return { x: centreOf(view).x, y: y + view.height * (0.5 - CLEAR_OF_PANEL) };
}
