import { JOBS } from '../../content/balance';
import { touchesReach } from '../map/grid';
import { cellsBeside, isOre } from '../map/layout';
import { bestFreeWorker, jobOn, levelNeeded } from '../queries/crew';
import { gridOf, oreById } from '../queries/ground';
import { routeTo } from '../queries/routes';
import { placeToDig, whatBlocks } from '../queries/standing';
import type { Season } from '../state';
import { type Assignment, startJob } from './digging';
import { snapshot, type Table, type Verdict } from './table';
import { learn } from './tutorial';

/** The earliest planned ore that the best free worker can start on. */
function nextAssignment(season: Season): Assignment | undefined {
  const { arena } = season;
  const worker = bestFreeWorker(season);
  if (!worker) return undefined;
  const grid = gridOf(arena);
  for (const id of new Set(arena.plans.flatMap(({ route }) => route))) {
    const ore = grid.objectById(id);
    if (!ore || !isOre(ore) || !touchesReach(grid, ore)) continue;
    if (jobOn(arena, id) || worker.level < levelNeeded(ore)) continue;
    if (ore.kind === 'coinVein' && arena.veinBackAt !== null) continue;
    const place =
      placeToDig(season, ore, worker) ??
      cellsBeside(ore).find((cell) => whatBlocks(season, cell) === 'drop');
    if (place) return { ore, worker, place };
  }
  return undefined;
}

/** Gives each idle worker planned work. A plan that has to wait holds up no other. */
export function followPlans(table: Table): void {
  const assignment = nextAssignment(snapshot(table.season));
  if (!assignment) return;
  startJob(table, assignment);
  followPlans(table);
}

export function plan(table: Table, { object: target }: { object: string }): Verdict {
  const season = snapshot(table.season);
  const { plans } = season.arena;
  const ore = oreById(season.arena, target);
  if (!ore) return { code: 'noOre' };
  if (jobOn(season.arena, target)) return { code: 'alreadyDigging' };
  if (plans.some((other) => other.target === target)) return { code: 'alreadyPlanned' };
  if (plans.length >= JOBS.mostPlans) return { code: 'tooManyPlans', most: JOBS.mostPlans };
  const route = routeTo(season, ore, table.now);
  if (!route) return { code: 'noRoute' };
  table.season.arena.plans = [...plans, { target, route: route.steps.map(({ id }) => id) }];
  table.emit({ type: 'planMade', target });
  learn(table, 'plan');
}

export function cancelPlan(
  { season: { arena }, emit }: Table,
  { object }: { object?: string },
): Verdict {
  const cancelled = arena.plans.filter(({ target }) => object === undefined || target === object);
  if (cancelled.length === 0) return { code: 'noPlan' };
  arena.plans = arena.plans.filter((kept) => !cancelled.includes(kept));
  for (const { target } of cancelled) emit({ type: 'planCancelled', target });
}
