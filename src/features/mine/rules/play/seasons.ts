import type { ItemId } from '@/core/items';
import { SEASON } from '../../content/balance';
import { endOf } from '../formulas';
import { dropsOf, strayDrops } from '../queries/drops';
import { bestFirst, gemsFor, recordOfSeason } from '../queries/progress';
import { MOST } from '../state';
import { finishAllJobs, freshArena, lineUp } from './arenas';
import { finishJob } from './clearing';
import { pickUp } from './drops';
import { addTo, type MineRule, type Table } from './table';

export const enter: MineRule<unknown> = (state, _action, { now }) => {
  if (state.season) return;
  const number = ++state.seasonsStarted;
  const arena = freshArena(state, 1, now);
  state.coins.earned += SEASON.startCoins;
  state.sinceLook = { at: now, dug: {}, found: {} };
  state.season = {
    number,
    startedAt: now,
    endsAt: now + SEASON.duration,
    workers: lineUp(arena, [1]),
    jobsStarted: 0,
    arena,
    pastArenas: [],
    pastDepth: 0,
  };
};

function endSeason(table: Table, isRanked: boolean): void {
  const { state, season, emit } = table;
  finishAllJobs(table);
  const drops: Partial<Record<ItemId, number>> = {};
  for (const { reward, amount } of dropsOf(season.arena)) {
    if (reward === 'coins') state.coins.earned += amount;
    else addTo(drops, reward, amount);
  }
  const coins = state.coins.earned;
  const gems = gemsFor(coins);
  const record = recordOfSeason(season, isRanked);
  state.records = bestFirst([...state.records, record]).slice(0, MOST.records);
  state.summary = { record, coins, gems, drops };
  state.coins.earned = 0;
  state.season = null;
  const items = { ...drops };
  if (gems > 0) addTo(items, 'gems', gems);
  emit({ type: 'seasonEnded', season: record.season, depth: record.depth, coins, items });
}

/** Resolves everything that is due at this moment. */
export function advance(table: Table, { isRanked }: { isRanked: boolean }): void {
  const { season, now, emit } = table;
  const { arena } = season;
  for (const job of arena.jobs) if (endOf(job) <= now) finishJob(table, job, 'time');
  if (arena.veinBackAt !== null && arena.veinBackAt <= now) {
    arena.veinBackAt = null;
    emit({ type: 'veinGrewBack' });
  }
  if (season.endsAt <= now) endSeason(table, isRanked);
}

export function sweepStrayDrops(table: Table): void {
  for (const drop of strayDrops(table.season)) pickUp(table, drop, 'sweep');
}
