import { WORKERS } from '../../content/balance';
import { upgradeCost } from '../formulas';
import { type Cell, isSameCell } from '../map/layout';
import { gridOf } from '../queries/ground';
import { nearestVacantCell, workerAt } from '../queries/standing';
import { pay } from './coins';
import { snapshot, type Table, type Verdict } from './table';
import { learn } from './tutorial';

function jump({ season, emit }: Table, index: number, to: Cell): void {
  const worker = season.workers[index];
  if (!worker) return;
  emit({ type: 'workerMoved', worker: index, from: snapshot(worker.cell), to });
  worker.cell = to;
}

/** Whoever idles there steps to the nearest vacant cell, or, with none to spare, the two swap. */
export function sendWorker(table: Table, index: number, to: Cell): void {
  const season = snapshot(table.season);
  const from = season.workers[index]?.cell;
  if (!from || isSameCell(from, to)) return;
  const idler = workerAt(season, to);
  jump(table, index, to);
  if (idler) jump(table, idler.index, nearestVacantCell(season, to) ?? from);
}

export function buyWorker({ state, season, emit }: Table): Verdict {
  const index = season.workers.length;
  const price = WORKERS.prices[index];
  const cell = nearestVacantCell(season, gridOf(season.arena).layout.start);
  if (price === undefined || !cell) return { code: 'crewFull' };
  const unpaid = pay(state, price);
  if (unpaid) return unpaid;
  season.workers.push({ level: 1, cell });
  emit({ type: 'workerBought', worker: index, cell });
}

export function upgradeWorker(table: Table, { worker: index }: { worker: number }): Verdict {
  const worker = table.season.workers[index];
  if (!worker) return { code: 'noWorker' };
  const unpaid = pay(table.state, upgradeCost(worker.level));
  if (unpaid) return unpaid;
  worker.level++;
  table.emit({ type: 'workerUpgraded', worker: index, ...snapshot(worker) });
  learn(table, 'upgrade');
}
