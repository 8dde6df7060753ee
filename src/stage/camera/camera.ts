import { createStore } from 'zustand/vanilla';
import { type Area, centreOf, clamp, type Point, type Size } from '@/core/geometry';
import type { ReadonlyStore } from '@/core/store';

/** The world point in the middle of the screen, and the CSS pixels to a world unit. */
export interface Pose extends Point {
  readonly zoom: number;
}

export interface CameraState extends Pose {
  readonly viewport: Size;
}

/** Pixels along the screen's edges that controls cover. The camera may go that much further. */
interface Insets {
  readonly top: number;
  readonly bottom: number;
}

export interface Framing {
  /** The camera never looks outside this, unless it is smaller than the screen. */
  readonly bounds: Area;
  readonly minZoom: number;
  readonly maxZoom: number;
  /** The zoom before the player has chosen one. */
  readonly zoom: number;
  readonly insets?: Insets;
}

export interface Camera {
  readonly store: ReadonlyStore<CameraState>;
  /** A chosen zoom grows and shrinks as the framing's own does. */
  readonly resize: (viewport: Size) => void;
  /** Goes as near to the pose as the framing allows. */
  readonly moveTo: (pose: Partial<Pose>) => void;
  /** Drags the world along by screen pixels. */
  readonly panBy: (shift: Point) => void;
  /** Zooms, keeping the world point under `pivot` (in screen pixels) where it is. */
  readonly zoomBy: (factor: number, pivot: Point) => void;
  readonly toWorld: (screen: Point) => Point;
  readonly toScreen: (world: Point) => Point;
  /** The part of the world that is on screen. */
  readonly view: () => Area;
}

function holdWithin(centre: number, span: number, from: number, to: number): number {
  return to - from <= span ? (from + to) / 2 : clamp(centre, from + span / 2, to - span / 2);
}

function constrain(wanted: Partial<Pose>, framing: Framing, viewport: Size): CameraState {
  const { bounds, insets = { top: 0, bottom: 0 } } = framing;
  const zoom = clamp(wanted.zoom ?? framing.zoom, framing.minZoom, framing.maxZoom);
  const { x = centreOf(bounds).x, y = centreOf(bounds).y } = wanted;
  const top = bounds.y - insets.top / zoom;
  const bottom = bounds.y + bounds.height + insets.bottom / zoom;
  return {
    x: holdWithin(x, viewport.width / zoom, bounds.x, bounds.x + bounds.width),
    y: holdWithin(y, viewport.height / zoom, top, bottom),
    zoom,
    viewport,
  };
}

/** A framing for a picture that doesn't pan: all of `area` is in view, as large as it fits. */
export function showAll(area: Area, viewport: Size): Framing {
  const zoom = Math.min(viewport.width / area.width, viewport.height / area.height);
  return { bounds: area, zoom, minZoom: zoom, maxZoom: zoom };
}

const UNMEASURED: Size = { width: 1, height: 1 };

export const isMeasured = ({ viewport }: CameraState): boolean => viewport !== UNMEASURED;

export function createCamera(
  frame: (viewport: Size) => Framing,
  start: Partial<Pose> = {},
): Camera {
  // What was asked for outlives a resize, so the start survives until the screen is measured.
  let wanted = start;
  const store = createStore(() => constrain(wanted, frame(UNMEASURED), UNMEASURED));

  function settle(viewport: Size): void {
    store.setState(constrain(wanted, frame(viewport), viewport));
  }

  function resize(viewport: Size): void {
    const before = store.getState();
    if (wanted.zoom !== undefined && isMeasured(before)) {
      const growth = frame(viewport).zoom / frame(before.viewport).zoom;
      wanted = { ...wanted, zoom: wanted.zoom * growth };
    }
    settle(viewport);
  }

  function moveTo(pose: Partial<Pose>): void {
    const { x, y, viewport } = store.getState();
    wanted = { ...wanted, ...(viewport !== UNMEASURED && { x, y }), ...pose };
    settle(viewport);
  }

  function toWorld(screen: Point): Point {
    const { x, y, zoom, viewport } = store.getState();
    return {
      x: x + (screen.x - viewport.width / 2) / zoom,
      y: y + (screen.y - viewport.height / 2) / zoom,
    };
  }

  function panBy(shift: Point): void {
    const { x, y, zoom } = store.getState();
    moveTo({ x: x - shift.x / zoom, y: y - shift.y / zoom });
  }

  function toScreen(world: Point): Point {
    const { x, y, zoom, viewport } = store.getState();
    return {
      x: (world.x - x) * zoom + viewport.width / 2,
      y: (world.y - y) * zoom + viewport.height / 2,
    };
  }

  return {
    store,
    resize,
    moveTo,
    panBy,
    toWorld,
    toScreen,
    zoomBy: (factor, pivot) => {
      const held = toWorld(pivot);
      moveTo({ zoom: store.getState().zoom * factor });
      const drifted = toScreen(held);
      panBy({ x: pivot.x - drifted.x, y: pivot.y - drifted.y });
    },
    view: () => {
      const { zoom, viewport } = store.getState();
      const corner = toWorld({ x: 0, y: 0 });
      return { ...corner, width: viewport.width / zoom, height: viewport.height / zoom };
    },
  };
}
