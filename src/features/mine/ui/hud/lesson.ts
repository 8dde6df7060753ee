import { minBy } from '@/core/collections';
import type { TutorialStep } from '../../content/tutorial';
import { upgradeCost } from '../../rules/formulas';
import { touchesReach } from '../../rules/map/grid';
import { depthOfRow, isOre, type Ore, stepsBetween } from '../../rules/map/layout';
import { levelNeeded, timeToDig, topLevel } from '../../rules/queries/crew';
import { dropsOf } from '../../rules/queries/drops';
import { gridOf, objectsOf } from '../../rules/queries/ground';
import { blockersOf } from '../../rules/queries/standing';
import type { Season } from '../../rules/state';
import type { Patch } from '../../scene/marks';

/** How far below the diggings the ore for a first plan should lie. */
const FIRST_PLAN_ROWS = 2;

export interface Lesson {
  readonly words: 'dig' | 'wait' | 'collect' | 'earn' | 'upgrade' | 'plan';
  readonly pointer?: Patch;
}

const softOres = (season: Season): Ore[] =>
  objectsOf(season.arena)
    .filter(isOre)
    .filter((ore) => levelNeeded(ore) <= topLevel(season));

function quickestOre(season: Season): Ore | undefined {
  const open = softOres(season).filter((ore) => blockersOf(season, ore).length === 0);
  const ores = open.filter(({ kind }) => kind !== 'coinVein');
  return minBy(ores.length > 0 ? ores : open, (ore) => timeToDig(ore, topLevel(season)));
}

function oreToPlanFor(season: Season): Ore | undefined {
  const grid = gridOf(season.arena);
  const distant = softOres(season).filter(
    (ore) =>
      !touchesReach(grid, ore) && depthOfRow(grid.layout, ore.y) >= grid.depth + FIRST_PLAN_ROWS,
  );
  return minBy(distant, (ore) => stepsBetween(ore, grid.layout.start));
}

/** What the tutorial says and points at. It follows the board, so it never asks the impossible. */
export function lessonFor(step: TutorialStep, season: Season, coins: number): Lesson | undefined {
  if (step === 'done' || season.arena.completedAt !== null) return undefined;
  if (step === 'plan') return { words: 'plan', pointer: oreToPlanFor(season) };
  if (step === 'upgrade' && coins >= upgradeCost(1)) return { words: 'upgrade' };

  const drop = dropsOf(season.arena)[0]?.cell;
  const isWaiting = season.arena.jobs.length > 0;
  const pointer = drop ?? (isWaiting ? undefined : quickestOre(season));
  if (step === 'upgrade') return { words: 'earn', pointer };
  if (drop) return { words: 'collect', pointer };
  return { words: isWaiting ? 'wait' : 'dig', pointer };
}
