import { freeze } from 'immer';
import { JOBS } from '../../content/balance';
import type { ClearedBy, Drop } from '../events';
import type { Ore } from '../map/layout';
import { gridOf, oreById } from '../queries/ground';
import { totalDepth } from '../queries/progress';
import type { Job } from '../state';
import { dropRewards } from './drops';
import { addTo, snapshot, type Table } from './table';

function removeFromGround({ season: { arena }, now }: Table, ore: Ore): void {
  if (ore.kind === 'coinVein') {
    arena.veinBackAt = now + JOBS.veinRegrowth;
    return;
  }
  const { map, cleared } = snapshot(arena.ground);
  // The grid is memoised by its ground, so the ground is replaced whole and never changed.
  arena.ground = freeze({ map, cleared: [...cleared, ore.id] }, true);
}

function removeFromPlans({ season: { arena } }: Table, { id }: Ore): void {
  const left = snapshot(arena.plans)
    .filter(({ target }) => target !== id)
    .map(({ target, route }) => ({ target, route: route.filter((step) => step !== id) }));
  arena.plans = freeze(left, true);
}

function noteDepth({ season, now, emit }: Table, depthBefore: number): void {
  const { depth, layout } = gridOf(season.arena);
  if (depth === depthBefore) return;
  emit({ type: 'depthReached', depth, totalDepth: totalDepth(season) });
  if (depth < layout.height) return;
  season.arena.completedAt = now;
  emit({ type: 'arenaCompleted', arena: season.arena.number });
}

export function clearOre(table: Table, ore: Ore, by: ClearedBy): Drop[] {
  const { depth } = gridOf(table.season.arena);
  removeFromGround(table, ore);
  const drops = dropRewards(table, ore);
  table.emit({ type: 'oreCleared', ore, by, drops });
  removeFromPlans(table, ore);
  noteDepth(table, depth);
  return drops;
}

export function finishJob(table: Table, job: Job, by: ClearedBy): void {
  const { arena } = table.season;
  const { dug, found } = table.state.sinceLook;
  const ore = oreById(arena, job.object);
  arena.jobs = arena.jobs.filter(({ id }) => id !== job.id);
  if (!ore) return;
  addTo(dug, ore.kind, 1);
  for (const { reward, amount } of clearOre(table, ore, by)) addTo(found, reward, amount);
}
