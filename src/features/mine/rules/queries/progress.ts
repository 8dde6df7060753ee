import { entriesOf, isOneOf, sum } from '@/core/collections';
import type { Day } from '@/core/time/calendar';
import { SEASON } from '../../content/balance';
import { type Reward, REWARD_IDS } from '../../content/rewards';
import { endOf } from '../formulas';
import type { MineState, PastArena, Season, SeasonRecord } from '../state';
import { bestFreeWorker, topLevel } from './crew';
import { gridOf } from './ground';

export const coinsOf = ({ coins }: MineState): number => coins.earned + coins.bought;

export const gemsFor = (earnedCoins: number): number =>
  Math.floor(earnedCoins / SEASON.coinsPerGem);

export const totalDepth = ({ pastDepth, arena }: Season): number => pastDepth + gridOf(arena).depth;

/** The latest ones, oldest first. The present arena is the last, once it is complete. */
export function completedArenas({ pastArenas, arena }: Season): readonly PastArena[] {
  if (arena.completedAt === null) return pastArenas;
  const { depth, layout } = gridOf(arena);
  const duration = Math.max(0, arena.completedAt - arena.enteredAt);
  const haul = { ...arena.haul };
  return [...pastArenas, { number: arena.number, look: layout.look, depth, duration, haul }];
}

/** A haul or another tally as a list in a steady order, without ids from another release. */
export const rewardsIn = (tally: Readonly<Record<string, number>>): Reward[] =>
  entriesOf(tally)
    .flatMap(([reward, amount]) => (isOneOf(REWARD_IDS, reward) ? { reward, amount } : []))
    .toSorted((one, other) => REWARD_IDS.indexOf(one.reward) - REWARD_IDS.indexOf(other.reward));

export const jobsSinceLook = ({ sinceLook }: MineState): number =>
  sum(Object.values(sinceLook.dug));

export const recordOfSeason = (season: Season, isRanked: boolean): SeasonRecord => ({
  season: season.number,
  startedAt: season.startedAt,
  topLevel: topLevel(season),
  depth: totalDepth(season),
  arenas: season.arena.number - (season.arena.completedAt === null ? 1 : 0),
  isRanked,
});

export const bestFirst = (records: readonly SeasonRecord[]): SeasonRecord[] =>
  records.toSorted(
    (one, other) =>
      Number(other.isRanked) - Number(one.isRanked) ||
      other.topLevel - one.topLevel ||
      other.depth - one.depth,
  );

/** The player's own seasons, the running one among them. */
export const leaderboard = ({ records, season }: MineState, isRanked: boolean): SeasonRecord[] =>
  bestFirst(season ? [...records, recordOfSeason(season, isRanked)] : records);

export const isDailyPackReady = (state: MineState, today: Day): boolean =>
  !state.dailyPackDays.includes(today);

export type BadgeReason = 'coins' | 'idleWorker' | 'freePack';

export function badgeReasons(state: MineState, today: Day): BadgeReason[] {
  const reasons: BadgeReason[] = [];
  if (coinsOf(state) > SEASON.badgeCoins) reasons.push('coins');
  if (state.season && bestFreeWorker(state.season)) reasons.push('idleWorker');
  if (isDailyPackReady(state, today)) reasons.push('freePack');
  return reasons;
}

/** When the mine next changes by itself. */
export function nextEventAt({ season }: MineState): number {
  if (!season) return Infinity;
  const { jobs, veinBackAt } = season.arena;
  return Math.min(season.endsAt, veinBackAt ?? Infinity, ...jobs.map(endOf));
}

/** Dug through, and the player has not yet chosen between staying and moving on. */
export const isNewlyComplete = ({ arena }: Season): boolean =>
  arena.completedAt !== null && !arena.isStaying;
