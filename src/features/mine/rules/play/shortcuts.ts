import { hurryPrice, timeLeft } from '../formulas';
import { touchesReach } from '../map/grid';
import type { Cell } from '../map/layout';
import { oresInBlast } from '../queries/blast';
import { jobOn } from '../queries/crew';
import { gridOf } from '../queries/ground';
import { clearOre, finishJob } from './clearing';
import { pay } from './coins';
import { snapshot, type Table, type Verdict } from './table';

export function hurry(table: Table, { object }: { object: string }): Verdict {
  const job = jobOn(table.season.arena, object);
  if (!job) return { code: 'noJob' };
  return pay(table.state, hurryPrice(job, table.now)) ?? finishJob(table, job, 'hurry');
}

export function halveJob({ season, now, emit }: Table, { object }: { object: string }): Verdict {
  const job = jobOn(season.arena, object);
  if (!job) return { code: 'noJob' };
  job.duration -= Math.floor(timeLeft(job, now) / 2);
  emit({ type: 'jobShortened', job: snapshot(job) });
}

export function drill(table: Table, { object }: { object: string }): Verdict {
  const job = jobOn(table.season.arena, object);
  if (!job) return { code: 'noJob' };
  finishJob(table, job, 'drill');
}

export function blast(table: Table, { cell: { x, y } }: { cell: Cell }): Verdict {
  const { arena } = table.season;
  const cell = { x, y };
  if (!touchesReach(gridOf(arena), cell)) return { code: 'outOfReach' };
  const ores = oresInBlast(arena, cell);
  if (ores.length === 0) return { code: 'nothingToBlast' };
  table.emit({ type: 'tntExploded', cell });
  for (const ore of ores) {
    const job = jobOn(arena, ore.id);
    if (job) finishJob(table, job, 'tnt');
    else clearOre(table, ore, 'tnt');
  }
}
