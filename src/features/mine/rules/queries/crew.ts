import { minBy } from '@/core/collections';
import { WORKERS } from '../../content/balance';
import { ORES } from '../../content/ores';
import { jobDuration, speedAt, upgradeCost } from '../formulas';
import type { Cell, Footprint, Ore } from '../map/layout';
import type { Arena, Job, Season, Worker } from '../state';

export interface CrewMember extends Worker {
  readonly index: number;
  readonly job: Job | undefined;
}

export const crewOf = ({ workers, arena }: Season): CrewMember[] =>
  workers.map(({ level, cell }, index) => ({
    index,
    level,
    cell,
    job: arena.jobs.find(({ worker }) => worker === index),
  }));

export const jobOn = (arena: Arena, id: string): Job | undefined =>
  arena.jobs.find(({ object }) => object === id);

export const strongest = (crew: readonly CrewMember[]): CrewMember | undefined =>
  minBy(crew, ({ level }) => -level);

export const bestFreeWorker = (season: Season): CrewMember | undefined =>
  strongest(crewOf(season).filter(({ job }) => !job));

export const topLevel = ({ workers }: Season): number =>
  Math.max(...workers.map(({ level }) => level));

export const levelNeeded = (ore: Ore): number => ORES[ore.kind].minWorkerLevel;

/** Below the ore's minimum level, this is the time that the worker will take on reaching it. */
export const timeToDig = (ore: Ore, workerLevel: number): number =>
  jobDuration(ORES[ore.kind], {
    oreLevel: ore.level,
    workerLevel: Math.max(workerLevel, levelNeeded(ore)),
  });

export type Facing = 'up' | 'down' | 'left' | 'right';

/** Which way a worker on `cell` turns to dig the ore beside it. */
export function facing(cell: Cell, ore: Footprint): Facing {
  if (cell.x < ore.x) return 'right';
  if (cell.x >= ore.x + ore.size) return 'left';
  return cell.y < ore.y ? 'down' : 'up';
}

export type WorkerOffer =
  /** Workers are bought in order, so only the first missing one `isNext`. */
  | { readonly kind: 'buy'; readonly price: number; readonly isNext: boolean }
  | {
      readonly kind: 'upgrade';
      readonly price: number;
      readonly level: number;
      readonly speed: number;
      readonly nextSpeed: number;
    };

/** One for each worker there can be, by index. */
export const workerOffers = ({ workers }: Season): WorkerOffer[] =>
  WORKERS.prices.map((price, index) => {
    const level = workers[index]?.level;
    if (level === undefined) return { kind: 'buy', price, isNext: index === workers.length };
    const speeds = { speed: speedAt(level), nextSpeed: speedAt(level + 1) };
    return { kind: 'upgrade', price: upgradeCost(level), level, ...speeds };
  });
