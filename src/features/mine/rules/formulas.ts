import { clamp01 } from '@/core/geometry';
import { MINUTE } from '@/core/time/units';
import { JOBS, WORKERS } from '../content/balance';
import type { OreTiming } from '../content/ores';
import { HEAP_GROWTH_PER_LEVEL, HEAPED_REWARDS, type Reward } from '../content/rewards';
import type { Job } from './state';

interface Levels {
  readonly oreLevel: number;
  readonly workerLevel: number;
}

export const speedAt = (level: number): number => (1 + WORKERS.speedBonus) ** (level - 1);

/** What a worker of this level pays for the next. Past the table, its last step repeats. */
export function upgradeCost(
  level: number,
  costs: readonly number[] = WORKERS.upgradeCosts,
): number {
  const last = costs.at(-1) ?? 0;
  const step = last - (costs.at(-2) ?? 0);
  return costs[level - 1] ?? last + step * (level - costs.length);
}

export const oreTime = (ore: OreTiming, { oreLevel, workerLevel }: Levels): number =>
  (ore.baseTime * (1 + ore.growth) ** (oreLevel - 1)) /
  (1 + ore.reduction) ** (workerLevel - ore.minWorkerLevel);

export function jobDuration(ore: OreTiming, levels: Levels): number {
  const exact = oreTime(ore, levels) / speedAt(levels.workerLevel);
  return Math.max(JOBS.shortest, Math.round(exact / JOBS.roundingStep) * JOBS.roundingStep);
}

export const endOf = (job: Job): number => job.start + job.duration;

export const timeLeft = (job: Job, now: number): number => Math.max(0, endOf(job) - now);

export const progressOf = (job: Job, now: number): number =>
  job.duration === 0 ? 1 : clamp01((now - job.start) / job.duration);

export const hurryPrice = (job: Job, now: number): number =>
  Math.ceil(timeLeft(job, now) / MINUTE) * JOBS.hurryPricePerMinute;

export function rewardAtLevel({ reward, amount }: Reward, oreLevel: number): Reward {
  const growth = HEAPED_REWARDS.includes(reward) ? HEAP_GROWTH_PER_LEVEL : 0;
  return { reward, amount: Math.round(amount * (1 + growth * (oreLevel - 1))) };
}
