import { lerp } from '@/core/geometry';
import { easeInOut, sway } from '@/stage/easing';
import type { Facing } from '../rules/queries/crew';

/** Degrees clockwise, for a miner who faces right. */
export interface Pose {
  readonly lean: number;
  readonly nod: number;
  readonly arm: number;
  /** Of the whole figure: below 1 he crouches. */
  readonly stretch: number;
  /** Units toward where he faces. */
  readonly step: number;
}

const SIDEWAYS = {
  raised: { lean: -12, nod: -4, arm: -135, stretch: 1.03, step: -4 },
  struck: { lean: 14, nod: -6, arm: -14, stretch: 0.96, step: 0 },
};

const SWINGS: Readonly<Record<Facing, { raised: Pose; struck: Pose }>> = {
  left: SIDEWAYS,
  right: SIDEWAYS,
  down: {
    raised: { lean: -6, nod: 10, arm: -125, stretch: 1.04, step: -8 },
    struck: { lean: 30, nod: 6, arm: 22, stretch: 0.92, step: -10 },
  },
  up: {
    raised: { lean: 6, nod: -22, arm: 30, stretch: 0.92, step: -5 },
    struck: { lean: -14, nod: -26, arm: -36, stretch: 1.1, step: -5 },
  },
};

export const SWING_SECONDS = 0.9;

/** The shares of a swing, which begins at the blow. */
const RECOIL_ENDS = 0.18;
const LIFT_ENDS = 0.84;

function lift(share: number): number {
  if (share < RECOIL_ENDS) return 0;
  if (share < LIFT_ENDS) return easeInOut((share - RECOIL_ENDS) / (LIFT_ENDS - RECOIL_ENDS));
  return 1 - ((share - LIFT_ENDS) / (1 - LIFT_ENDS)) ** 2;
}

/** Each worker keeps his own beat. */
export const secondsSinceBlow = (seconds: number, worker: number): number =>
  (seconds * (1 + worker * 0.07)) % SWING_SECONDS;

export function diggingPose(facing: Facing, sinceBlow: number): Pose {
  const { raised, struck } = SWINGS[facing];
  const share = lift(sinceBlow / SWING_SECONDS);
  const blend = (part: keyof Pose): number => lerp(struck[part], raised[part], share);
  return {
    lean: blend('lean'),
    nod: blend('nod'),
    arm: blend('arm'),
    stretch: blend('stretch'),
    step: blend('step'),
  };
}

export function idlePose(seconds: number, worker: number): Pose {
  const breath = sway(seconds, 2.6, worker / 3);
  return {
    lean: -3 + breath * 1.5,
    nod: 5 * sway(seconds, 5.3, worker / 2),
    arm: 30 + breath * 3,
    stretch: 1 + breath * 0.018,
    step: -5,
  };
}

export const LEAPING: Pose = { lean: -8, nod: -10, arm: -150, stretch: 1.08, step: 0 };
