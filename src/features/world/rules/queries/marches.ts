import { between, type Point } from '@/core/geometry';
import { gatheredBy } from '../marches/gathering';
import { shareOfWay } from '../marches/road';
import type { March } from '../state';

export interface MarchProgress {
  readonly position: Point;
  /** Until it arrives, stops gathering or is home, by its phase. */
  readonly timeLeft: number;
  /** So far, while it gathers. */
  readonly gathered: number;
}

/** Takes any `now`, so a scene can call it on every frame. */
export function progressOf(march: March, home: Point, now: number): MarchProgress {
  const { target, leg, phase } = march;
  const share = shareOfWay(march, now);
  return {
    position: between(home, target, share),
    timeLeft: Math.max(0, leg.endsAt - now),
    gathered: phase === 'gathering' ? gatheredBy(march, now) : 0,
  };
}
