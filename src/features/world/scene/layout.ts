import type { Area, Point } from '@/core/geometry';
import { MAP_SIZE } from '../content/map';
import type { Place } from '../rules/map/places';

/** World units to a cell of the map. */
export const CELL = 64;

/** The paper round the land, with its border. */
const MARGIN = 56;

export const LAND: Area = {
  x: 0,
  y: 0,
  width: MAP_SIZE.width * CELL,
  height: MAP_SIZE.height * CELL,
};

export const MAP_BOUNDS: Area = {
  x: -MARGIN,
  y: -MARGIN,
  width: LAND.width + 2 * MARGIN,
  height: LAND.height + 2 * MARGIN,
};

/** A picture stands this far below its place, which puts the place in the middle of its ground. */
export const FOOT = 24;

const SIZES = {
  home: { width: 160, height: 136 },
  castle: { width: 230, height: 220 },
  town: { width: 130, height: 108 },
  camp: { width: 108, height: 84 },
  point: { width: 88, height: 72 },
  rift: { width: 88, height: 72 },
};

export const pointOf = ({ x, y }: Point): Point => ({ x: x * CELL, y: y * CELL });

/** What a place's picture covers. */
export function areaOf(place: Point & { readonly kind: Place['kind'] }): Area {
  const { x, y } = pointOf(place);
  const { width, height } = SIZES[place.kind];
  return { x: x - width / 2, y: y + FOOT + 6 - height, width, height };
}
