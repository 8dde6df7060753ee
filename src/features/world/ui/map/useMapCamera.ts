import { useState } from 'react';
import { clamp, distance, type Point, type Size } from '@/core/geometry';
import { type Camera, createCamera, type Framing } from '@/stage';
import { CELL, MAP_BOUNDS, pointOf } from '../../scene/layout';
import { useWorld } from '../context';

/** Enough for the ring of first camps round the town, with their labels. */
const CELLS_IN_VIEW = 8.2;
const CELL_PIXELS = { least: 22, usual: { least: 38, most: 66 }, most: 110 };
const UNDER_CONTROLS = { top: 70, bottom: 130 };

function frame({ width, height }: Size): Framing {
  const { least, usual, most } = CELL_PIXELS;
  const roomy = clamp(Math.min(width, height) / CELLS_IN_VIEW, usual.least, usual.most) / CELL;
  const filling = Math.min(width / MAP_BOUNDS.width, most / CELL);
  return {
    bounds: MAP_BOUNDS,
    zoom: Math.max(roomy, filling),
    minZoom: Math.max(least / CELL, Math.min(usual.least / CELL, width / MAP_BOUNDS.width)),
    maxZoom: most / CELL,
    insets: UNDER_CONTROLS,
  };
}

/** It starts on the town, or shows a place that has to be in view: with the town, if that is near. */
export function useMapCamera(alsoInView: Point | undefined): Camera {
  const { home } = useWorld().map;
  const [camera] = useState(() => {
    const { x, y } = alsoInView ?? home;
    const halfWay = { x: (home.x + x) / 2, y: (home.y + y) / 2 };
    const isNear = distance(home, { x, y }) < CELLS_IN_VIEW / 2;
    return createCamera(frame, pointOf(isNear ? halfWay : { x, y }));
  });
  return camera;
}
