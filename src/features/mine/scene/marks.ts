import type { Cell } from '../rules/map/layout';

/** A cell, or a square of cells by its top left one. */
export interface Patch extends Cell {
  readonly size?: number;
}

/** What the screen around the scene wants pointed out on the grid. */
export interface Marks {
  /** The id of the object whose panel is open. */
  readonly selected?: string;
  /** What keeps a worker from it. */
  readonly blocked: readonly Patch[];
  /** The ids of the objects on an offered dig plan, in digging order. */
  readonly route: readonly string[];
  /** The square that TNT is about to clear. */
  readonly blast?: Patch;
  /** Where the tutorial points. */
  readonly pointer?: Patch;
}

export const NO_MARKS: Marks = { blocked: [], route: [] };
