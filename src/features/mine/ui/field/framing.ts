import { minBy } from '@/core/collections';
import { type Area, centreOf, clamp, contains, type Point, type Size } from '@/core/geometry';
import type { Camera, Framing } from '@/stage';
import { END_HEIGHT, GROUND } from '../../art/measures';
import { type Cell, depthOfRow, type Layout } from '../../rules/map/layout';
import { areaOf, arenaBounds, CELL } from '../../scene/layout';

const ROWS_IN_VIEW = 10;
/** Zoomed out, even a phone shows about this many rows: half of the longest arena. */
const ROWS_IN_OVERVIEW = 30;
const ROWS_AHEAD = { upright: 2, wide: 1 };
const CELL_PIXELS = { least: 18, overview: 32, fingertip: 44, most: 100 };
/** A camp under the arena is first seen down to a little below the hut's doorstep. */
const CAMP_DEPTH = GROUND.grotto + 10;
/** About this many pixels of the window's height go to the page's border and head. */
const PAGE_HEIGHT = 60;
/** A worker is shown this share of the view behind its middle. */
const LOOK_AHEAD = 0.16;
/** The controls may hide this share of the view, at its top and at its bottom. */
const UNDER_CONTROLS = 0.22;
/** The pixels that the counters and the crew's bar cover. */
const CONTROLS = { top: 70, bottom: 100 };
/** On an upright screen the ore's panel covers the lower pixels, up to a share of the height. */
const PANEL_HEIGHT = { pixels: 430, share: 0.59 };
/** On a wide screen it covers this many pixels on the right. */
const PANEL_WIDTH = 380;
/** In a window lower than this, the panel's tools hang beside it. */
const TOOLS = { under: 480, width: 60 };
/** In an upright window lower than this, they hang above it. */
const TOOLS_ABOVE = { under: 800, height: 72 };
/** The crew's column covers this many pixels on a turned phone. */
const CREW_WIDTH = 140;
/** The tutorial's arrow hangs this far below the middle of what it points at. */
const ARROW_LENGTH = 1.35 * CELL;

export const isUpright = ({ width, height }: Size): boolean => width <= height;

const hasCrewAside = ({ width, height }: Size): boolean => width / height >= 3 / 2;

const panelHeight = ({ height }: Size): number =>
  Math.min(PANEL_HEIGHT.pixels, height * PANEL_HEIGHT.share);

const toolsHeight = ({ height }: Size): number =>
  height + PAGE_HEIGHT < TOOLS_ABOVE.under ? TOOLS_ABOVE.height : 0;

function panelWidth({ width, height }: Size): number {
  if (height + PAGE_HEIGHT >= TOOLS.under) return PANEL_WIDTH;
  return Math.min(PANEL_WIDTH, (width + PAGE_HEIGHT) / 2) + TOOLS.width;
}

/** Keeps the last column clear of the crew, and lets a wide screen pan it beside the panel. */
function withRoomForPanel(bounds: Area, viewport: Size, zoom: number): Area {
  const spare = viewport.width / zoom - bounds.width;
  const room = panelWidth(viewport) / zoom;
  if (isUpright(viewport) || spare / 2 >= room) return bounds;
  const left = Math.min(spare / 2, Math.max(0, spare - CREW_WIDTH / zoom));
  return { ...bounds, x: bounds.x - left, width: left + bounds.width + room };
}

/** The camera goes far enough to bring anything out from under the controls and the ore's panel. */
export function frameArena(grid: Size, viewport: Size): Framing {
  const bounds = arenaBounds(grid);
  const fitsWidth = viewport.width / bounds.width;
  const zoom = Math.max(
    CELL_PIXELS.fingertip / CELL,
    Math.min(fitsWidth, viewport.height / ROWS_IN_VIEW / CELL),
  );
  const { least, overview } = CELL_PIXELS;
  const smallestCell = clamp(viewport.height / ROWS_IN_OVERVIEW, least, overview);
  const minZoom = Math.min(fitsWidth, smallestCell / CELL);
  const panel = isUpright(viewport) ? panelHeight(viewport) + toolsHeight(viewport) : 0;
  return {
    bounds: withRoomForPanel(bounds, viewport, zoom),
    zoom,
    minZoom,
    maxZoom: Math.max(zoom, CELL_PIXELS.most / CELL),
    insets: { ...CONTROLS, bottom: Math.max(CONTROLS.bottom, panel - END_HEIGHT * minZoom) },
  };
}

/** The height to look at, for the hut under the arena to stand just above the controls. */
function overCamp(layout: Layout, screen: Size): number {
  const viewport = { ...screen, height: screen.height - PAGE_HEIGHT };
  const { zoom } = frameArena(layout, viewport);
  const covered = hasCrewAside(screen) ? 0 : CONTROLS.bottom;
  return layout.height * CELL + CAMP_DEPTH + (covered - viewport.height / 2) / zoom;
}

/** A new arena is first seen with its hut, and from a little way past its start. */
export function firstSight(layout: Layout, screen: Size): Point {
  const start = centreOf(areaOf(layout.start));
  const rows = isUpright(screen) ? ROWS_AHEAD.upright : ROWS_AHEAD.wide;
  return {
    x: isUpright(screen) ? start.x : centreOf(arenaBounds(layout)).x,
    y: layout.direction === 'down' ? start.y + rows * CELL : overCamp(layout, screen),
  };
}

/** Where to look to see the row that completes the arena. */
export function lastRowSight({ direction, width, height }: Layout): Point {
  return { x: (width * CELL) / 2, y: direction === 'down' ? (height - 1) * CELL : CELL };
}

/** Where to look to see a worker and the ore still before him, rather than the ground behind. */
export function pastWorker(
  { direction }: Pick<Layout, 'direction'>,
  cell: Cell,
  view: Size,
): Point {
  const { x, y } = centreOf(areaOf(cell));
  return { x, y: y + view.height * (direction === 'down' ? LOOK_AHEAD : -LOOK_AHEAD) };
}

/** Where to look to see the worker who has dug furthest; nowhere else, if he is in plain sight. */
export function towardFront(
  layout: Layout,
  workers: readonly { readonly cell: Cell }[],
  view: Area,
): Point | undefined {
  const leader = minBy(workers, ({ cell }) => -depthOfRow(layout, cell.y));
  const hidden = view.height * UNDER_CONTROLS;
  const inSight = { ...view, y: view.y + hidden, height: view.height - 2 * hidden };
  if (!leader || contains(inSight, centreOf(areaOf(leader.cell)))) return undefined;
  return pastWorker(layout, leader.cell, view);
}

/** How far down to look, for the arrow at `target` to end above a hint with this upper edge. */
export function liftOverHint(target: Area, edge: Omit<Area, 'height'>): number {
  const isBeside = target.x >= edge.x + edge.width || target.x + target.width + CELL / 2 <= edge.x;
  return isBeside ? 0 : Math.max(0, centreOf(target).y + ARROW_LENGTH - edge.y);
}

/** The view, moved level with an ore that is above or below it. */
function levelWith(ore: Area, view: Area): Area {
  const isAway = ore.y + ore.height <= view.y || ore.y >= view.y + view.height;
  return isAway ? { ...view, y: centreOf(ore).y - view.height / 2 } : view;
}

/** How far a span sticks out of the seen one: negative at the start, positive at the end. */
const overhang = (from: number, size: number, seenFrom: number, seenSize: number): number =>
  Math.max(0, from + size - (seenFrom + seenSize)) - Math.max(0, seenFrom - from);

/** Where to look so that the ore's panel leaves it in sight; nowhere else, if it already does. */
export function clearOfPanel(camera: Camera, ore: Area, clearsTools: boolean): Point | undefined {
  const { zoom, viewport } = camera.store.getState();
  const seen = camera.view();
  // A screen reader may choose ore far off the screen, before the camera has got there.
  const view = levelWith(ore, seen);
  const { x, y } = centreOf(view);
  const uncovered = view === seen ? undefined : { x, y };
  if (!isUpright(view)) {
    const across = overhang(ore.x, ore.width, view.x, view.width - panelWidth(viewport) / zoom);
    const counters = CONTROLS.top / zoom;
    const down = overhang(ore.y, ore.height, view.y + counters, view.height - counters);
    return across !== 0 || down !== 0 ? { x: x + across, y: y + down } : uncovered;
  }
  // The row below stays in sight too: TNT reaches it.
  const below = Math.max(CELL, clearsTools ? toolsHeight(viewport) / zoom : 0);
  const covered =
    ore.y + ore.height + below - (view.y + view.height - panelHeight(viewport) / zoom);
  const cutOff = overhang(ore.x, ore.width, view.x, view.width);
  return covered > 0 || cutOff !== 0 ? { x: x + cutOff, y: y + Math.max(0, covered) } : uncovered;
}
