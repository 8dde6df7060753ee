import type { Area, Point, Size } from '@/core/geometry';
import { CELL, END_HEIGHT } from '../art/measures';
import type { Cell } from '../rules/map/layout';
import type { Patch } from './marks';

export { CELL };

/** The strip of earth that stays in view beside the grid. */
const MARGIN = 24;

/** The grid's top left corner is the world's origin. */
export const areaOf = ({ x, y, size = 1 }: Patch): Area => ({
  x: x * CELL,
  y: y * CELL,
  width: size * CELL,
  height: size * CELL,
});

/** May lie outside the grid. */
export const cellAt = ({ x, y }: Point): Cell => ({
  x: Math.floor(x / CELL),
  y: Math.floor(y / CELL),
});

/** A grid of this many cells, with the scenery at both of its ends. */
export const arenaBounds = ({ width, height }: Size): Area => ({
  x: -MARGIN,
  y: -END_HEIGHT,
  width: width * CELL + 2 * MARGIN,
  height: height * CELL + 2 * END_HEIGHT,
});
