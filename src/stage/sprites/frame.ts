import type { Area } from '@/core/geometry';

export interface Frame {
  /** The same clock as `frameSeconds()`: for what answers an action, timed from its start. */
  readonly seconds: number;
  /** For what moves by itself, such as clouds. It stands at 0 with reduced motion. */
  readonly ambient: number;
  /** The game time, for the progress of a job or a march. */
  readonly now: number;
  /** The part of the world on screen. Nothing outside it needs painting. */
  readonly view: Area;
  readonly reducedMotion: boolean;
}

/**
 * When a painter needs its next frame. `still`: not until its props or the camera change.
 * `ambient`: at a low rate, and never with reduced motion. `busy`: as soon as the screen can.
 */
export type Motion = 'still' | 'ambient' | 'busy';

export const frameSeconds = (): number => performance.now() / 1000;
