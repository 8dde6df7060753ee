import type { Encounter } from '../../content/encounters';
import type { RoomType } from '../../content/ids';

export const ROWS = 20;
export const COLUMNS = 7;
export const MIDDLE_COLUMN = 4;

/** Rows and columns count from 1. */
export interface Spot {
  readonly row: number;
  readonly column: number;
}

export interface LinkedSpot extends Spot {
  /** Columns in the next row, left to right. */
  readonly next: readonly number[];
}

export interface Room extends LinkedSpot {
  readonly type: RoomType;
  /** Empty where there is no fight. */
  readonly enemies: Encounter;
}

/** Row by row, left to right. */
export type LandMap = readonly Room[];

export const FIXED_ROWS: Readonly<Partial<Record<number, RoomType>>> = {
  1: 'start',
  5: 'campfire',
  10: 'chest',
  12: 'campfire',
  19: 'campfire',
  20: 'boss',
};

export const leadsTo = (from: LinkedSpot, to: Spot): boolean =>
  from.row + 1 === to.row && from.next.includes(to.column);
