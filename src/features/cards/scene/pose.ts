import { type Colour, palette } from '@/art/palette';
import { clamp01 } from '@/core/geometry';
import { arc, easeInOut, easeOut, sway } from '@/stage/easing';
import type { Cue } from './cues';

/** How far a puppet is from rest. Distances are in its own units, and forward is toward its foe. */
export interface Pose {
  readonly forward: number;
  readonly lift: number;
  /** The whole figure about its feet. Angles are degrees, forward. */
  readonly topple: number;
  /** All but the legs, about the hips. */
  readonly lean: number;
  readonly head: number;
  readonly arm: number;
  readonly guard: number;
  readonly flutter: number;
  readonly swell: number;
  readonly fade: number;
  readonly flash?: { readonly colour: Colour; readonly share: number };
}

export const REST: Pose = {
  forward: 0,
  lift: 0,
  topple: 0,
  lean: 0,
  head: 0,
  arm: 0,
  guard: 0,
  flutter: 0,
  swell: 0,
  fade: 0,
};

export const CUE_SECONDS: Readonly<Record<Cue['type'], number>> = {
  lunge: 0.5,
  cast: 0.65,
  hit: 0.5,
  block: 0.65,
  heal: 0.85,
  effect: 0.75,
  stagger: 0.9,
  parry: 0.65,
  fall: 0.9,
  fizzle: 0.7,
};

/** The shares of a lunge at which the wind-up ends and the blow lands. */
const WOUND_UP = 0.22;
const LANDED = 0.42;

function swing(share: number): number {
  if (share < WOUND_UP) return -0.3 * easeOut(share / WOUND_UP);
  if (share < LANDED) return -0.3 + 1.3 * easeOut((share - WOUND_UP) / (LANDED - WOUND_UP));
  return 1 - easeInOut((share - LANDED) / (1 - LANDED));
}

/** Snaps out and eases back. */
const jolt = (share: number): number => arc(easeOut(share));

const flash = (colour: Colour, share: number): Pick<Pose, 'flash'> => ({
  flash: { colour, share },
});

/** What a cue does to its fighter, `share` of the way through. */
export function moveFor(cue: Cue, share: number): Partial<Pose> {
  const [strike, snap, rise] = [swing(share), jolt(share), arc(share)];
  const toppled = clamp01(share * 1.7) ** 2;
  switch (cue.type) {
    case 'lunge':
      return {
        forward: 80 * strike,
        lift: 10 * Math.max(0, strike),
        lean: 10 * strike,
        arm: 78 * strike,
        head: 6 * strike,
        guard: -10 * strike,
        flutter: 16 * strike,
      };
    case 'cast':
      return {
        lift: 10 * rise,
        lean: -4 * rise,
        arm: -20 * rise,
        guard: -16 * rise,
        head: -7 * rise,
        flutter: 12 * rise,
        swell: 0.03 * rise,
      };
    case 'hit':
      return cue.amount > 0
        ? {
            forward: -26 * snap,
            lean: -11 * snap,
            head: -13 * snap,
            arm: -18 * snap,
            flutter: -12 * snap,
            ...flash(palette.cinnabar, 0.55 * (1 - share) ** 2),
          }
        : { forward: -8 * snap, guard: -12 * snap };
    case 'block':
      return {
        guard: -16 * rise,
        lean: -3 * rise,
        swell: -0.04 * rise,
        ...flash(palette.shallows, 0.25 * rise),
      };
    case 'heal':
      return { head: -7 * rise, swell: 0.04 * rise, ...flash(palette.meadow, 0.35 * rise) };
    case 'effect':
      return cue.harmful
        ? { head: 10 * rise, swell: -0.06 * rise, ...flash(palette.plum, 0.4 * rise) }
        : { arm: -12 * rise, swell: 0.07 * rise, ...flash(palette.gold, 0.35 * rise) };
    case 'stagger':
      return {
        topple: -7 * sway(share, 0.4) * (1 - share),
        head: 14 * sway(share, 0.4, 0.2) * rise,
        arm: 18 * rise,
      };
    case 'parry':
      return {
        forward: -18 * snap,
        arm: -44 * snap,
        lean: -8 * snap,
        ...flash(palette.cream, 0.5 * (1 - share)),
      };
    case 'fall':
      return {
        topple: -84 * toppled,
        forward: 80 * toppled,
        lift: 36 * toppled,
        head: -16 * share,
        arm: -40 * share,
        fade: clamp01(share * 2.5 - 1.5),
      };
    case 'fizzle':
      return {};
  }
}

/** Each fighter has its own `phase`, so that a pack doesn't breathe as one. */
export const breathing = (seconds: number, phase: number, floats: boolean): Partial<Pose> => ({
  swell: 0.014 * sway(seconds, 2.8, phase),
  lean: 0.9 * sway(seconds, 5.6, phase),
  head: 2.2 * sway(seconds, 2.8, phase - 0.15),
  arm: 3.5 * sway(seconds, 2.8, phase - 0.25),
  guard: 1.6 * sway(seconds, 2.8, phase + 0.3),
  flutter: 4.5 * sway(seconds, floats ? 1.1 : 1.9, phase),
});

export const addMove = (pose: Pose, move: Partial<Pose>): Pose => ({
  forward: pose.forward + (move.forward ?? 0),
  lift: pose.lift + (move.lift ?? 0),
  topple: pose.topple + (move.topple ?? 0),
  lean: pose.lean + (move.lean ?? 0),
  head: pose.head + (move.head ?? 0),
  arm: pose.arm + (move.arm ?? 0),
  guard: pose.guard + (move.guard ?? 0),
  flutter: pose.flutter + (move.flutter ?? 0),
  swell: pose.swell + (move.swell ?? 0),
  fade: Math.max(pose.fade, move.fade ?? 0),
  flash: move.flash ?? pose.flash,
});
