import * as v from 'valibot';
import { DESIGNED_ARENAS } from '../../content/arenas';
import { generateArena } from '../map/generate';
import { dropsOf } from '../queries/drops';
import { gridOf } from '../queries/ground';
import { completedArenas, totalDepth } from '../queries/progress';
import { type Arena, type Camera, cameraSchema, type MineState, MOST, type Worker } from '../state';
import { finishJob } from './clearing';
import { pickUp } from './drops';
import type { Table, Verdict } from './table';

export function freshArena(
  { arenaSeed, seasonsStarted }: MineState,
  number: number,
  now: number,
): Arena {
  const map =
    DESIGNED_ARENAS[number - 1] ?? generateArena(`${arenaSeed}/${seasonsStarted}`, number);
  return {
    number,
    enteredAt: now,
    completedAt: null,
    isStaying: false,
    ground: { map, cleared: [] },
    jobs: [],
    drops: [],
    plans: [],
    veinBackAt: null,
    haul: {},
    camera: null,
  };
}

/** The validator has proved that there are enough cells by the start. */
export function lineUp(arena: Arena, levels: readonly number[]): Worker[] {
  const { reach, layout } = gridOf(arena);
  return levels.map((level, index) => ({ level, cell: reach[index] ?? layout.start }));
}

export function finishAllJobs(table: Table): void {
  for (const job of table.season.arena.jobs) finishJob(table, job, 'leaving');
}

export function stay({ season: { arena } }: Table): Verdict {
  if (arena.completedAt === null) return { code: 'arenaUnfinished' };
  arena.isStaying = true;
}

export function moveOn(table: Table): Verdict {
  const { state, season, now, emit } = table;
  if (season.arena.completedAt === null) return { code: 'arenaUnfinished' };
  finishAllJobs(table);
  for (const drop of dropsOf(season.arena)) pickUp(table, drop, 'sweep');
  season.pastArenas = completedArenas(season).slice(-MOST.pastArenas);
  season.pastDepth = totalDepth(season);
  season.arena = freshArena(state, season.arena.number + 1, now);
  season.workers = lineUp(
    season.arena,
    season.workers.map(({ level }) => level),
  );
  emit({ type: 'arenaEntered', arena: season.arena.number });
}

export function moveCamera({ season }: Table, action: { camera: Camera }): Verdict {
  const camera = v.safeParse(cameraSchema, action.camera);
  if (!camera.success) return { code: 'badNumber' };
  season.arena.camera = camera.output;
}
