import { ARENA_ROWS, WORKERS } from '../../content/balance';
import type { ArenaMap } from '../../content/looks';
import { createGrid, type Grid, touchesReach } from './grid';
import { type Cell, cellId, cellsOf, isInside, isOre, type Layout, type Ore } from './layout';
import { findTextErrors, parseMap, type TextError } from './text';

export interface LayoutError {
  readonly code:
    | 'wrongHeight'
    | 'outsideArena'
    | 'overlap'
    | 'crampedStart'
    | 'notOneVein'
    | 'veinOutOfReach'
    | 'nothingToDig'
    | 'noWayThrough'
    | 'unreachableOre';
  /** Where to look; empty when the fault has no place. */
  readonly cells: readonly Cell[];
}

export type MapError = TextError | LayoutError;

/** The grid once all ore is dug. The vein grows back, so nobody walks through it. */
function dugOut(layout: Layout): Grid {
  const ores = layout.objects.filter((object) => isOre(object) && object.kind !== 'coinVein');
  return createGrid(
    layout,
    ores.map(({ id }) => id),
  );
}

export function unreachableOres(layout: Layout): Ore[] {
  const grid = dugOut(layout);
  return layout.objects.filter(isOre).filter((ore) => !touchesReach(grid, ore));
}

function repeatedCells(cells: readonly Cell[]): Cell[] {
  const lastIndex = new Map(cells.map((cell, index) => [cellId(cell), index]));
  return cells.filter((cell, index) => lastIndex.get(cellId(cell)) !== index);
}

/** No errors prove that the arena can be finished, all ore can be reached, and the crew fits. */
export function validateLayout(layout: Layout): LayoutError[] {
  const { start, height, objects } = layout;
  const untouched = createGrid(layout);
  const dug = dugOut(layout);
  const taken = [start, ...objects.flatMap(cellsOf)];
  const veins = objects.filter(({ kind }) => kind === 'coinVein');
  const errors: LayoutError[] = [];

  function report(
    code: LayoutError['code'],
    cells: readonly Cell[],
    isFault = cells.length > 0,
  ): void {
    if (isFault) errors.push({ code, cells });
  }

  report('wrongHeight', [], height < ARENA_ROWS.least || height > ARENA_ROWS.most);
  report(
    'outsideArena',
    taken.filter((cell) => !isInside(layout, cell)),
  );
  report('overlap', repeatedCells(taken));
  report('crampedStart', [start], untouched.reach.length < WORKERS.prices.length);
  report('notOneVein', veins.flatMap(cellsOf), veins.length !== 1 || veins[0]?.level !== 1);
  report('veinOutOfReach', veins.filter((vein) => !touchesReach(untouched, vein)).flatMap(cellsOf));
  report('nothingToDig', [], untouched.depth === height);
  report('noWayThrough', dug.reach.slice(-1), dug.depth < height);
  report('unreachableOre', unreachableOres(layout).flatMap(cellsOf));
  return errors;
}

export const validateMap = (map: ArenaMap): MapError[] => [
  ...findTextErrors(map),
  ...validateLayout(parseMap(map)),
];
