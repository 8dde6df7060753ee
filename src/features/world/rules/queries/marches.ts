import { lerp, type Point } from '@/core/geometry';
import { gatheredBy } from '../marches/gathering';
import { shareOfWay } from '../marches/road';
import type { March } from '../state';

export interface MarchProgress {
  readonly position: Point;
  /** Until it arrives, stops gathering or is home, by its phase. */
  readonly timeLeft: number;
  readonly homeAt: number | undefined;
  /** So far, while it gathers. */
  readonly gathered: number;
}

/** Takes any `now`, so a scene can call it on every frame. */
export function progressOf(march: March, home: Point, now: number): MarchProgress {
  const { target, leg, phase, travelTime } = march;
  const share = shareOfWay(march, now);
  const willGather = phase === 'out' && (target.kind === 'point' || target.kind === 'rift');
  return {
    position: { x: lerp(home.x, target.x, share), y: lerp(home.y, target.y, share) },
    timeLeft: Math.max(0, leg.endsAt - now),
    homeAt: willGather ? undefined : leg.endsAt + (phase === 'back' ? 0 : travelTime),
    gathered: phase === 'gathering' ? gatheredBy(march, now) : 0,
  };
}
