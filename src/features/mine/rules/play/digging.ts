import type { Cell, Ore } from '../map/layout';
import {
  bestFreeWorker,
  type CrewMember,
  jobOn,
  levelNeeded,
  timeToDig,
  topLevel,
} from '../queries/crew';
import { dropAt } from '../queries/drops';
import { oreById } from '../queries/ground';
import { blockersOf, placeToDig } from '../queries/standing';
import { pickUp } from './drops';
import type { Table, Verdict } from './table';
import { learn } from './tutorial';
import { sendWorker } from './workers';

export interface Assignment {
  readonly ore: Ore;
  readonly worker: CrewMember;
  readonly place: Cell;
}

export function startJob(table: Table, { ore, worker, place }: Assignment): void {
  const { season, now, emit } = table;
  // The second is for the vein, which grows back under its last drop.
  for (const cell of [place, ore]) {
    const drop = dropAt(season.arena, cell);
    if (drop) pickUp(table, drop, 'worker');
  }
  sendWorker(table, worker.index, place);
  const job = {
    id: ++season.jobsStarted,
    object: ore.id,
    worker: worker.index,
    start: now,
    duration: timeToDig(ore, worker.level),
  };
  season.arena.jobs.push(job);
  emit({ type: 'jobStarted', job, ore });
  learn(table, 'dig');
}

export function dig(table: Table, { object }: { object: string }): Verdict {
  const { season } = table;
  const ore = oreById(season.arena, object);
  if (!ore) return { code: 'noOre' };
  if (jobOn(season.arena, object)) return { code: 'alreadyDigging' };
  if (ore.kind === 'coinVein' && season.arena.veinBackAt !== null) return { code: 'veinGrowing' };
  const level = levelNeeded(ore);
  if (topLevel(season) < level) return { code: 'levelTooLow', level };
  const worker = bestFreeWorker(season);
  if (!worker || worker.level < level) return { code: 'workersBusy' };
  const place = placeToDig(season, ore, worker);
  if (!place) return { code: 'blocked', blockers: blockersOf(season, ore) };
  startJob(table, { ore, worker, place });
}
