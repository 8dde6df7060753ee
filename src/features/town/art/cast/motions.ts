import { clamp01 } from '@/core/geometry';
import type { Spot, Walk } from '../layout/composition';
import type { Motion } from './actor';

const wave = (seconds: number, period: number, phase = 0): number =>
  Math.sin((seconds / period + phase) * 2 * Math.PI);

export const spinning =
  (secondsPerTurn: number): Motion =>
  (seconds) => ({ turn: (seconds / secondsPerTurn) * 360 });

/** Clouds keep to their own patch of sky, so none ever crosses the sun or a peak. */
export const drifting =
  ({ scale = 1, flip = false }: Spot, phase: number): Motion =>
  (seconds) => ({
    x: 30 * wave(seconds, 46, phase),
    scaleX: flip ? -scale : scale,
    scaleY: scale,
  });

export const soaring =
  (scale: number, phase: number): Motion =>
  (seconds) => ({
    x: 34 * wave(seconds, 21, phase * 0.08),
    y: 6 * wave(seconds, 8, phase),
    scaleX: scale,
    scaleY: scale * (0.75 + 0.45 * wave(seconds, 0.9, phase)),
  });

export const fluttering =
  (phase: number): Motion =>
  (seconds) => ({
    turn: 4 * wave(seconds, 1.7, phase),
    scaleX: 0.92 + 0.08 * wave(seconds, 0.8, phase),
  });

export const rising =
  (phase: number): Motion =>
  (seconds) => {
    const age = (seconds / 5 + phase) % 1;
    const size = 0.35 + age * 0.75;
    return {
      x: 20 * age ** 2 + 2 * wave(age, 0.6),
      y: -3 - 40 * age,
      scaleX: size,
      scaleY: size,
      opacity: clamp01(Math.min(age * 12, (1 - age) * 3)),
    };
  };

export const hammering: Motion = (seconds) => ({ turn: 30 + 45 * wave(seconds, 0.55) });

export const bobbing: Motion = (seconds) => ({
  y: 1.2 * wave(seconds, 3.1),
  turn: 1.6 * wave(seconds, 4.3),
});

const HUT_STEP_SECONDS = 4.4;

export const swaying: Motion = (seconds) => ({
  x: 2.5 * wave(seconds, HUT_STEP_SECONDS),
  turn: 4 * wave(seconds, HUT_STEP_SECONDS) - 2,
});

/** The hut lifts the leg that it has just leaned away from. */
export const treading =
  (side: 1 | -1): Motion =>
  (seconds) => {
    const lift = clamp01(-side * wave(seconds, HUT_STEP_SECONDS) * 2.5 - 1.5);
    return { y: -6 * lift, turn: -side * 12 * lift, scaleX: -side };
  };

interface Gait {
  /** Units a second. */
  readonly speed: number;
  readonly bounce: number;
  readonly phase: number;
  readonly scale?: number;
}

const REST_SECONDS = 3;
const TURN_SECONDS = 0.3;

/** There and back, with a rest and a turn at each end. */
export function wandering({ from, to }: Walk, { speed, bounce, phase, scale = 1 }: Gait): Motion {
  const way = { x: to.x - from.x, y: to.y - from.y };
  const walkSeconds = Math.hypot(way.x, way.y) / speed;
  const legSeconds = walkSeconds + REST_SECONDS;
  return (seconds) => {
    const legs = seconds / legSeconds + phase;
    const isReturning = Math.floor(legs) % 2 === 1;
    const elapsed = (legs % 1) * legSeconds;
    const walked = clamp01(elapsed / walkSeconds);
    const share = isReturning ? 1 - walked : walked;
    const step = walked < 1 ? wave(elapsed, 0.9) * bounce : 0;
    const turned = clamp01((elapsed - legSeconds) / TURN_SECONDS + 1);
    const facing = Math.sign(way.x) * (isReturning ? -1 : 1) * (1 - 2 * turned);
    return {
      x: way.x * share,
      y: way.y * share - Math.abs(step),
      turn: step * 2,
      scaleX: facing * scale,
      scaleY: scale,
    };
  };
}
