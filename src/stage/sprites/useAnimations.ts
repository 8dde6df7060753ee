import { useMemo } from 'react';
import { usePacer } from '../canvas/pacer';
import { frameSeconds } from './frame';

interface Playing<Effect> {
  readonly effect: Effect;
  /** Seconds since it began. */
  readonly age: number;
  /** From 0 at its start to 1 at its end. */
  readonly share: number;
}

export interface Animations<Effect> {
  readonly start: (effect: Effect, seconds: number) => void;
  /** Those that are under way. A painter is `busy` for as long as there are any. */
  readonly playing: () => readonly Playing<Effect>[];
}

function createAnimations<Effect>(requestFrame: () => void): Animations<Effect> {
  let started: { effect: Effect; at: number; seconds: number }[] = [];
  return {
    start: (effect, seconds) => {
      started.push({ effect, seconds, at: frameSeconds() });
      requestFrame();
    },
    playing: () => {
      const now = frameSeconds();
      started = started.filter(({ at, seconds }) => now - at < seconds);
      return started.map(({ effect, at, seconds }) => ({
        effect,
        age: now - at,
        share: (now - at) / seconds,
      }));
    },
  };
}

/** Short animations that events start and painters read, with no React state between them. */
export function useAnimations<Effect>(): Animations<Effect> {
  const { redraw } = usePacer();
  return useMemo(() => createAnimations(redraw), [redraw]);
}
