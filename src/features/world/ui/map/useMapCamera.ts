import { useState } from 'react';
import { clamp, distance, type Point, type Size } from '@/core/geometry';
import { type Camera, createCamera, type Framing } from '@/stage';
import type { Mark } from '../../rules/state';
import { CELL, MAP_BOUNDS, pointOf } from '../../scene/layout';
import { useWorld } from '../context';
import { LEAST_ZOOM, poseShowing } from './showing';

/** Enough for the ring of first camps round the town, with their labels. */
const CELLS_IN_VIEW = 8.2;
const CELL_PIXELS = { usual: { least: 38, most: 66 }, most: 110 };
const UNDER_CONTROLS = { top: 70, bottom: 130 };

function frame({ width, height }: Size): Framing {
  const { usual, most } = CELL_PIXELS;
  const roomy = clamp(Math.min(width, height) / CELLS_IN_VIEW, usual.least, usual.most) / CELL;
  const filling = Math.min(width / MAP_BOUNDS.width, most / CELL);
  return {
    bounds: MAP_BOUNDS,
    zoom: Math.max(roomy, filling),
    minZoom: Math.max(LEAST_ZOOM, Math.min(usual.least / CELL, width / MAP_BOUNDS.width)),
    maxZoom: most / CELL,
    insets: UNDER_CONTROLS,
  };
}

/** It starts on the town, or shows a place that has to be in view: with the town, if that is near. */
export function createMapCamera(home: Point, alsoInView: Mark | undefined): Camera {
  const { x, y } = alsoInView ?? home;
  if (!alsoInView || distance(home, alsoInView) < CELLS_IN_VIEW / 2)
    return createCamera(frame, pointOf({ x: (home.x + x) / 2, y: (home.y + y) / 2 }));

  const camera = createCamera(frame, pointOf(alsoInView));
  // How close it can be shown is known only once the screen is measured.
  const stop = camera.store.subscribe(({ viewport, zoom }) => {
    stop();
    camera.moveTo(poseShowing(alsoInView, viewport, zoom));
  });
  return camera;
}

export function useMapCamera(alsoInView: Mark | undefined): Camera {
  const { home } = useWorld().map;
  const [camera] = useState(() => createMapCamera(home, alsoInView));
  return camera;
}
