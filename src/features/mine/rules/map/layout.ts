import { isOneOf, range } from '@/core/collections';
import type { Point, Size } from '@/core/geometry';
import type { Direction, LookId } from '../../content/looks';
import {
  type ObjectKind,
  type ObstacleId,
  ORE_IDS,
  type OreId,
  SHAPES,
} from '../../content/objects';

/** Screen-oriented: y grows downward, whichever way the arena is dug. */
export type Cell = Point;

/** A square of cells; `x` and `y` are its top left one. */
export interface Footprint extends Cell {
  readonly size: number;
}

interface Placed<Kind> extends Footprint {
  readonly id: string;
  readonly kind: Kind;
  /** Always 1 for an obstacle. */
  readonly level: number;
}

export type Ore = Placed<OreId>;
export type MineObject = Ore | Placed<ObstacleId>;

/** An arena before any digging. */
export interface Layout extends Size {
  readonly look: LookId;
  readonly direction: Direction;
  readonly start: Cell;
  readonly objects: readonly MineObject[];
}

export const cellId = ({ x, y }: Cell): string => `${x},${y}`;

export const isSameCell = (one: Cell, other: Cell): boolean =>
  one.x === other.x && one.y === other.y;

export const stepsBetween = (one: Cell, other: Cell): number =>
  Math.abs(one.x - other.x) + Math.abs(one.y - other.y);

export const isInside = ({ width, height }: Size, { x, y }: Cell): boolean =>
  x >= 0 && x < width && y >= 0 && y < height;

export const isOre = (object: MineObject): object is Ore => isOneOf(ORE_IDS, object.kind);

export function placeObject(kind: ObjectKind, { x, y }: Cell, level = 1): MineObject {
  return { id: cellId({ x, y }), kind, level, x, y, size: SHAPES[kind].size };
}

export const cellsOf = ({ x, y, size }: Footprint): Cell[] =>
  range(size * size).map((index) => ({ x: x + (index % size), y: y + Math.floor(index / size) }));

/** The cells that share a side with it, also those beyond the arena's edge. */
export function cellsBeside({ x, y, size = 1 }: Cell & { readonly size?: number }): Cell[] {
  const cells: Cell[] = [];
  for (let along = 0; along < size; along++) {
    cells.push(
      { x: x + along, y: y - 1 },
      { x: x - 1, y: y + along },
      { x: x + size, y: y + along },
      { x: x + along, y: y + size },
    );
  }
  return cells;
}

/** Rows count from 1 along the dig direction, so the last row's depth is the arena's height. */
export const depthOfRow = ({ direction, height }: Layout, y: number): number =>
  direction === 'down' ? y + 1 : height - y;
