import { range } from '@/core/collections';
import { type Point, toRadians } from '@/core/geometry';
import { sway } from '@/stage/easing';
import { CASTING } from '../content/casting';
import type { Cast } from '../rules/cast/state';
import type { Follow } from './follow';
import { nibbleAt } from './swimmer';

/** In degrees, clockwise from pointing right. */
export interface RodPose {
  readonly angle: number;
  /** How much further the tip has turned than the butt. */
  readonly bend: number;
  /** The fisherman's own lean: back is below zero. */
  readonly lean: number;
}

export const AT_REST: RodPose = { angle: -52, bend: 12, lean: 0 };
const WAITING: RodPose = { angle: -36, bend: 14, lean: 2 };

function wantedPose({ phase, power, age, holding, fight, visitor }: Cast): RodPose {
  if (phase === 'charge') return { angle: -58 - 66 * power, bend: -22 * power, lean: -9 * power };
  if (phase === 'cast')
    return age < CASTING.flight / 2 ? { angle: -20, bend: 30, lean: 8 } : WAITING;
  if (phase === 'bite') return { ...WAITING, bend: 52 + 9 * sway(age, 0.12) };
  if (phase === 'landing') return { angle: -88, bend: 50, lean: -9 };
  if (phase === 'lost')
    return {
      angle: -70,
      bend: 30 * sway(age, 0.22) * Math.exp(-4 * age),
      lean: age < 0.4 ? -11 : 5,
    };
  if (phase === 'reel' && fight) {
    const { tension, seconds, strain } = fight;
    const tremble = (2 * tension + (strain > 0 ? 9 : 0)) * sway(seconds, 0.11);
    return {
      angle: holding ? -68 : -42,
      bend: 12 + 118 * tension + tremble,
      lean: holding ? -3 - 9 * tension : 4,
    };
  }
  if (phase === 'approach' && visitor)
    return { ...WAITING, bend: 14 + 12 * nibbleAt(visitor, age) };
  return phase === 'idle' ? AT_REST : WAITING;
}

export function moveRod(before: RodPose, cast: Cast, follow: Follow): RodPose {
  const { angle, bend, lean } = wantedPose(cast);
  return {
    angle: follow(before.angle, angle, cast.phase === 'cast' ? 22 : 11),
    bend: follow(before.bend, bend, 26),
    lean: follow(before.lean, lean, 9),
  };
}

const JOINTS = 12;
const LENGTH = 128;
const BUTT = 16;

/** The rod from butt to tip. It is stiff in the hand and bends most near the tip. */
export function rodCurve(hand: Point, { angle, bend }: RodPose): Point[] {
  let point = {
    x: hand.x - Math.cos(toRadians(angle)) * BUTT,
    y: hand.y - Math.sin(toRadians(angle)) * BUTT,
  };
  const butt = point;
  const step = (LENGTH + BUTT) / JOINTS;
  const rest = range(JOINTS).map((joint) => {
    const heading = toRadians(angle + bend * (joint / (JOINTS - 1)) ** 1.7);
    point = { x: point.x + Math.cos(heading) * step, y: point.y + Math.sin(heading) * step };
    return point;
  });
  return [butt, ...rest];
}
