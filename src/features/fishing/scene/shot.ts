import type { Area, Point } from '@/core/geometry';
import { sway } from '@/stage/easing';
import type { WaterId } from '../content/waters';
import type { Cast } from '../rules/cast/state';
import { swellAt } from '../rules/cast/twists';
import { followOver } from './follow';
import { mooring } from './layout';
import { fadeLight, type Light } from './light';
import { AT_REST, moveRod, type RodPose } from './rod';
import { moveSwimmer, type Swimmer } from './swimmer';

/** Everything that moves, as it is in one frame. The rules jump; the shot eases after them. */
export interface Shot {
  readonly seconds: number;
  readonly cast: Cast;
  readonly light: Light;
  readonly boat: Point & { readonly turn: number };
  readonly rod: RodPose;
  readonly swimmer: Swimmer | undefined;
  /** From 0 to 1: other fish fade while one is at the hook. */
  readonly focus: number;
  /** Seconds that the hook has had to sink. */
  readonly sinceSplash: number;
}

export interface Take {
  readonly seconds: number;
  readonly ambient: number;
  readonly view: Area;
  readonly cast: Cast;
  readonly light: Light;
  readonly water: WaterId;
  readonly isLesson: boolean;
  readonly reducedMotion: boolean;
}

const LONGEST_FRAME = 0.25;
const ROLL: Readonly<Record<WaterId, number>> = {
  river: 1.3,
  lakes: 1,
  swamp: 0.6,
  sea: 4.5,
  ocean: 2.6,
};

function boatAt({ view, ambient, water, cast }: Take): Shot['boat'] {
  const wave = water === 'sea' && cast.fight ? 1.5 * swellAt(cast.fight) : sway(ambient, 3.6);
  const pull = cast.phase === 'reel' ? (cast.fight?.tension ?? 0) : 0;
  return {
    x: mooring(view) + 9 * pull,
    y: 3 - wave * ROLL[water],
    turn: -wave * ROLL[water] * 0.8 + 4 * pull,
  };
}

export function nextShot(before: Shot | undefined, take: Take): Shot {
  const { seconds, view, cast, isLesson, reducedMotion } = take;
  const elapsed = before ? Math.min(LONGEST_FRAME, seconds - before.seconds) : LONGEST_FRAME;
  const follow = followOver(elapsed);
  const boat = boatAt(take);
  const from = before?.boat ?? boat;
  const swimmer = moveSwimmer(before?.swimmer, { view, cast, isLesson, elapsed, follow });
  return {
    seconds,
    cast,
    swimmer,
    light: before && !reducedMotion ? fadeLight(before.light, take.light, follow) : take.light,
    boat: {
      x: follow(from.x, boat.x, 8),
      y: follow(from.y, boat.y, 8),
      turn: follow(from.turn, boat.turn, 8),
    },
    rod: moveRod(before?.rod ?? AT_REST, cast, follow),
    sinceSplash: cast.phase === 'cast' ? 0 : (before?.sinceSplash ?? Infinity) + elapsed,
    focus: follow(before?.focus ?? 0, Number(swimmer !== undefined), 4),
  };
}
