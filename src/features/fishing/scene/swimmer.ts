import { type Area, between, clamp, clamp01, lerp, type Point, toRadians } from '@/core/geometry';
import { arc, easeInOut, easeOut, sway } from '@/stage/easing';
import { CASTING } from '../content/casting';
import type { MoveId } from '../content/styles';
import type { Cast, Fight, Visitor } from '../rules/cast/state';
import type { Fish } from '../rules/fish';
import type { Follow } from './follow';
import { deepestFish, fightSpot, hookSpot, lengthOf, mooring } from './layout';

interface Pose extends Point {
  /** 1 to the right, −1 to the left, and between them in a turn. */
  readonly facing: number;
  /** Degrees that the head points down. */
  readonly pitch: number;
  /** How hard the tail works, from 0 to 1. */
  readonly effort: number;
}

/** The fish at the hook or on the line. */
export interface Swimmer extends Pose {
  readonly fish: Fish;
  /** Tail beats so far. */
  readonly stroke: number;
}

interface Moment {
  readonly view: Area;
  readonly cast: Cast;
  readonly isLesson: boolean;
  readonly elapsed: number;
  readonly follow: Follow;
}

export function mouthOf({ x, y, facing, pitch, fish }: Swimmer): Point {
  const reach = lengthOf(fish) * 0.46;
  return {
    x: x + Math.cos(toRadians(pitch)) * reach * facing,
    y: y + Math.sin(toRadians(pitch)) * reach,
  };
}

const NIBBLE_SECONDS = 0.22;

/** From 0 to 1 and back around each nibble. */
export const nibbleAt = ({ nibbles }: Visitor, age: number): number =>
  Math.max(0, ...nibbles.map((at) => 1 - Math.abs(age - at) / NIBBLE_SECONDS));

function approaching(view: Area, cast: Cast, visitor: Visitor): Pose {
  const hook = hookSpot(view, cast.power);
  const length = lengthOf(visitor.fish);
  const biting = cast.phase === 'bite';
  const gap = biting ? -4 : 22 * (1 - nibbleAt(visitor, cast.age));
  const beside = { x: hook.x - length * 0.46 - gap, y: hook.y + (biting ? 30 : 18) };
  const arrived = biting ? 1 : easeOut(clamp01(cast.age / CASTING.swimIn));
  const spot = between({ x: -length, y: hook.y + 30 }, beside, arrived);
  return {
    ...spot,
    facing: 1,
    pitch: -14 * (1 - arrived),
    effort: biting ? 1 : 0.6 - 0.45 * arrived,
  };
}

const BEARINGS: Readonly<Record<MoveId, Omit<Pose, 'x' | 'y'>>> = {
  swim: { facing: 1, pitch: 8, effort: 0.3 },
  run: { facing: 1, pitch: 24, effort: 1 },
  dive: { facing: 1, pitch: 62, effort: 0.75 },
  leap: { facing: 1, pitch: -60, effort: 1 },
  rush: { facing: -1, pitch: -28, effort: 0.9 },
};

const HAULED = { facing: -1, pitch: -26, effort: 0.55 };

function fighting({ view, cast, isLesson }: Moment, fight: Fight): Pose {
  const { power, holding } = cast;
  const { move, tell, seconds, distance } = fight;
  const spot = fightSpot(view, power, distance);
  const half = lengthOf(fight.fish) / 2;
  // A narrow screen has no room to flee in, so the fish keeps back from the edge and runs at it.
  const done = 1 - fight.moveLeft / fight.moveLength;
  const dash = move === 'run' ? 50 * easeOut(done) : 0;
  const wander = 26 * sway(seconds, 3.1) * Math.min(1, distance * 4);
  const x = clamp(
    Math.min(spot.x + half * 0.6, view.width - half - 60) + wander + dash,
    half,
    view.width - half,
  );
  const y = Math.min(spot.y + half * 0.3 + 9 * sway(seconds, 1.7), deepestFish(view, isLesson));
  if (fight.rally > 0) return { x, y, ...BEARINGS.run };
  if (move === 'leap') {
    return {
      x: x + 70 * (done - 0.5),
      y: 34 - 135 * arc(done),
      facing: 1,
      pitch: lerp(-70, 70, done),
      effort: 1,
    };
  }
  if (tell === 'leap') return { x: x - 35, y: Math.min(y, 60), ...BEARINGS.leap };
  if (tell) return { x: x + 9 * sway(seconds, 0.09), y, ...BEARINGS[tell], effort: 1 };
  const bearing = move === 'swim' && holding ? HAULED : BEARINGS[move];
  return { x, y, ...bearing, effort: bearing.effort * lerp(0.5, 1, fight.stamina) };
}

function landing(view: Area, age: number): Pose {
  const share = easeInOut(clamp01(age / (CASTING.landing * 0.8)));
  const { x, y } = between(fightSpot(view, 0, 0), { x: mooring(view) + 46, y: -50 }, share);
  return { x, y: y - 110 * arc(share), facing: -1, pitch: lerp(-70, 10, share), effort: 1 };
}

const fleeing = (from: Swimmer, speed: number): Pose => ({
  x: from.x + speed,
  y: from.y + speed * 0.5,
  facing: 1,
  pitch: 24,
  effort: 1,
});

function poseFor(moment: Moment, before: Swimmer | undefined): Pose | undefined {
  const { view, cast } = moment;
  const { phase, visitor, fight } = cast;
  if (phase === 'landing') return landing(view, cast.age);
  if (phase === 'reel' && fight) return fighting(moment, fight);
  if ((phase === 'approach' || phase === 'bite') && visitor)
    return approaching(view, cast, visitor);
  return before && (phase === 'lost' || phase === 'leave')
    ? fleeing(before, phase === 'lost' ? 50 : 32)
    : undefined;
}

export function moveSwimmer(before: Swimmer | undefined, moment: Moment): Swimmer | undefined {
  const { cast, elapsed, follow } = moment;
  const pose = poseFor(moment, before);
  const fish = cast.visitor?.fish;
  if (!pose || !fish) return undefined;
  if (before?.fish !== fish) return { ...pose, fish, stroke: 0 };
  const isSlow = cast.phase === 'reel' && cast.fight?.move !== 'leap';
  const rate = isSlow || cast.phase === 'lost' || cast.phase === 'leave' ? 6 : 18;
  return {
    fish,
    x: follow(before.x, pose.x, rate),
    y: follow(before.y, pose.y, rate),
    facing: follow(before.facing, pose.facing, 13),
    pitch: follow(before.pitch, pose.pitch, 11),
    effort: follow(before.effort, pose.effort, 10),
    stroke: before.stroke + elapsed * lerp(1, 6, before.effort),
  };
}
