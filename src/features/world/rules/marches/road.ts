import { clamp01, distance, lerp, type Point } from '@/core/geometry';
import { SECOND } from '@/core/time/units';
import { headcount } from '@/core/troops';
import type { March } from '../state';

/** In whole seconds. */
export const travelTime = (from: Point, to: Point, timePerCell: number): number =>
  SECOND * Math.ceil((distance(from, to) * timePerCell) / SECOND);

/** How far from home the march is, from 0 to 1. */
export function shareOfWay({ leg }: March, now: number): number {
  const { from, to, startedAt, endsAt } = leg;
  return endsAt <= startedAt
    ? to
    : lerp(from, to, clamp01((now - startedAt) / (endsAt - startedAt)));
}

/** With nobody left to walk home, the news comes at once. */
export function turnBack(march: March, outcome: March['outcome'], now: number): void {
  const from = shareOfWay(march, now);
  const time = headcount(march.survivors) > 0 ? Math.round(from * march.travelTime) : 0;
  march.outcome = outcome;
  march.phase = 'back';
  march.leg = { from, to: 0, startedAt: now, endsAt: now + time };
}

export function hurryAlong(march: March, by: number, now: number): void {
  const endsAt = Math.max(now, march.leg.endsAt - by);
  march.leg = { from: shareOfWay(march, now), to: march.leg.to, startedAt: now, endsAt };
}
