import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '@/core/time/units';
import { JOBS } from '../content/balance';
import { hurryPrice, jobDuration, oreTime, progressOf, speedAt, upgradeCost } from './formulas';

const ore = (seconds, minWorkerLevel = 1) => ({
  baseTime: seconds * SECOND,
  growth: 0.2,
  reduction: 0.1,
  minWorkerLevel,
});

test('each level is a tenth faster than the one before', () => {
  expect([1, 2, 4].map(speedAt)).toEqual([1, 1.1, expect.closeTo(1.331, 6)]);
});

test('past the table, the cost of an upgrade grows by its last step', () => {
  expect([1, 2, 3, 4, 5].map((level) => upgradeCost(level, [100, 250, 450]))).toEqual([
    100, 250, 450, 650, 850,
  ]);
});

test('base 600, ore level 3, minimum level 2 and a worker of level 4 make a job of 540 s', () => {
  const levels = { oreLevel: 3, workerLevel: 4 };
  expect(oreTime(ore(600, 2), levels) / SECOND).toBeCloseTo(714.05, 2);
  expect(jobDuration(ore(600, 2), levels)).toBe(540 * SECOND);
});

test.each([
  [0, 5],
  [4.9, 5],
  [5, 10],
  [14.9, 10],
  [15, 20],
])('%d s of work is rounded to a job of %d s', (exact, rounded) => {
  expect(jobDuration(ore(exact), { oreLevel: 1, workerLevel: 1 })).toBe(rounded * SECOND);
});

test('progress stays between 0 and 1, also for a job of no length', () => {
  const job = { start: 1000, duration: 400 };
  expect([0, 1100, 1400, 9000].map((now) => progressOf(job, now))).toEqual([0, 0.25, 1, 1]);
  expect(progressOf({ start: 1000, duration: 0 }, 1000)).toBe(1);
});

test('hurrying is priced by the minute left, rounded up', () => {
  const job = { start: 0, duration: 3 * MINUTE };
  const minutes = [0, MINUTE - 1, MINUTE, 3 * MINUTE - 1].map(
    (now) => hurryPrice(job, now) / JOBS.hurryPricePerMinute,
  );
  expect(minutes).toEqual([3, 3, 2, 1]);
});
