import { sum } from '@/core/collections';
import { ORES } from '../../content/ores';
import { timeLeft } from '../formulas';
import { type Cell, depthOfRow, type Ore } from '../map/layout';
import { cheapestPath } from '../map/path';
import type { Plan, Season } from '../state';
import { jobOn, levelNeeded, timeToDig, topLevel } from './crew';
import { gridOf, oreById } from './ground';

export interface Route {
  /** The ore to dig, in order. */
  readonly steps: readonly Ore[];
  /** How long the strongest worker digs it, counting what is left of its running jobs. */
  readonly duration: number;
  /** The level that its hardest ore asks for. Above the crew's, a plan waits there. */
  readonly levelNeeded: number;
}

const LEVEL_GATES = [
  ...new Set(Object.values(ORES).map(({ minWorkerLevel }) => minWorkerLevel)),
].toSorted((one, other) => one - other);

function timeFor(season: Season, ore: Ore, now: number): number {
  const job = jobOn(season.arena, ore.id);
  return job ? timeLeft(job, now) : timeToDig(ore, topLevel(season));
}

const routeThrough = (season: Season, steps: readonly Ore[], now: number): Route => ({
  steps,
  duration: sum(steps.map((ore) => timeFor(season, ore, now))),
  levelNeeded: Math.max(1, ...steps.map(levelNeeded)),
});

/** The quickest way that the crew can dig today, or else the one that takes the fewest upgrades. */
function quickestSteps(
  season: Season,
  isGoal: (cell: Cell) => boolean,
  now: number,
  target?: Ore,
): Ore[] | undefined {
  const least = Math.max(topLevel(season), target ? levelNeeded(target) : 1);
  for (const level of [least, ...LEVEL_GATES.filter((gate) => gate > least)]) {
    const isPassable = (ore: Ore): boolean =>
      ore === target || (ore.kind !== 'coinVein' && levelNeeded(ore) <= level);
    const costOf = (ore: Ore): number => (isPassable(ore) ? timeFor(season, ore, now) : Infinity);
    const steps = cheapestPath(gridOf(season.arena), { isGoal, costOf });
    if (steps) return steps;
  }
  return undefined;
}

/** What the `plan` action would queue. It searches the arena, so ask on a tap, not each frame. */
export function routeTo(season: Season, target: Ore, now: number): Route | undefined {
  const grid = gridOf(season.arena);
  const ore = oreById(season.arena, target.id);
  const steps = ore && quickestSteps(season, (cell) => grid.objectAt(cell) === ore, now, ore);
  return steps && routeThrough(season, steps, now);
}

/** The quickest way to complete the arena. It has no steps once that is done. */
export function routeToLastRow(season: Season, now: number): Route | undefined {
  const { layout } = gridOf(season.arena);
  const steps = quickestSteps(season, ({ y }) => depthOfRow(layout, y) === layout.height, now);
  return steps && routeThrough(season, steps, now);
}

export interface PlanProgress extends Route {
  readonly target: string;
  /** Its next ore is too hard for everyone. It goes on by itself after the upgrade. */
  readonly waitsForLevel: number | undefined;
}

const stepsLeft = ({ arena }: Season, { route }: Plan): Ore[] =>
  route.flatMap((id) => oreById(arena, id) ?? []);

function levelAwaitedBy(season: Season, plan: Plan): number | undefined {
  const [next] = stepsLeft(season, plan);
  return next && levelNeeded(next) > topLevel(season) ? levelNeeded(next) : undefined;
}

export const planProgress = (season: Season, plan: Plan, now: number): PlanProgress => ({
  ...routeThrough(season, stepsLeft(season, plan), now),
  target: plan.target,
  waitsForLevel: levelAwaitedBy(season, plan),
});

/** The lowest level that would set a waiting plan going again. */
export function levelAwaited(season: Season): number | undefined {
  const levels = season.arena.plans.flatMap((plan) => levelAwaitedBy(season, plan) ?? []);
  return levels.length > 0 ? Math.min(...levels) : undefined;
}
