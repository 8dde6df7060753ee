import { minBy } from '@/core/collections';
import {
  type Cell,
  cellsBeside,
  isInside,
  isOre,
  isSameCell,
  type Ore,
  stepsBetween,
} from '../map/layout';
import type { Blocker } from '../refusals';
import type { Season } from '../state';
import { type CrewMember, crewOf } from './crew';
import { dropAt } from './drops';
import { gridOf } from './ground';

export const workerAt = (season: Season, cell: Cell): CrewMember | undefined =>
  crewOf(season).find((worker) => isSameCell(worker.cell, cell));

/** Why no worker can be sent to this cell. An idle worker on it is no reason: they make way. */
export function whatBlocks(season: Season, cell: Cell): Blocker['reason'] | undefined {
  const grid = gridOf(season.arena);
  const object = grid.objectAt(cell);
  if (!isInside(grid.layout, cell)) return 'edge';
  if (object) return isOre(object) ? 'ore' : 'obstacle';
  if (!grid.isReachable(cell)) return 'outOfReach';
  if (dropAt(season.arena, cell)) return 'drop';
  return workerAt(season, cell)?.job ? 'busyWorker' : undefined;
}

/** A reason for every cell beside the ore, or none if a worker can stand on any of them. */
export function blockersOf(season: Season, ore: Ore): Blocker[] {
  const cells = cellsBeside(ore);
  const blockers = cells.flatMap((cell) => {
    const reason = whatBlocks(season, cell);
    return reason ? { cell, reason } : [];
  });
  return blockers.length === cells.length ? blockers : [];
}

/** The nearest place to dig from, and if there is a choice, one where nobody has to make way. */
export function placeToDig(season: Season, ore: Ore, worker: CrewMember): Cell | undefined {
  const places = cellsBeside(ore).filter((cell) => !whatBlocks(season, cell));
  const vacant = places.filter((cell) => isSameCell(cell, worker.cell) || !workerAt(season, cell));
  return minBy(vacant.length > 0 ? vacant : places, (cell) => stepsBetween(cell, worker.cell));
}

export const nearestVacantCell = (season: Season, to: Cell): Cell | undefined =>
  gridOf(season.arena)
    .reach.toSorted((one, other) => stepsBetween(one, to) - stepsBetween(other, to))
    .find((cell) => !dropAt(season.arena, cell) && !workerAt(season, cell));
