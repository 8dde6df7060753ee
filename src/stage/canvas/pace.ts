import { sum } from '@/core/collections';
import { clamp } from '@/core/geometry';

const SIXTY_HERTZ_MS = 1000 / 60;
/** Clouds and smoke move at 30 pictures a second where that is cheap, and never below 10. */
const AMBIENT_PAUSE_MS = { least: 25, most: 92 };
const SMOOTH = 0.95;
const JERKY = 0.85;
const SHARPNESS_STEP = 0.25;

/** How hard this device can be driven, learnt from the gaps between its frames. */
export interface Pace {
  /** The screen's own beat. A phone that saves power has a slow one, and is not struggling. */
  readonly beatMs: number;
  readonly ambientPauseMs: number;
  readonly pixelRatio: number;
  readonly jerkySpells: number;
}

export const firstPace = (pixelRatio: number): Pace => ({
  beatMs: 2 * SIXTY_HERTZ_MS,
  ambientPauseMs: AMBIENT_PAUSE_MS.least,
  pixelRatio,
  jerkySpells: 0,
});

/** Ambient motion gives way first. Sharpness goes only when action stays jerky, and never below 1. */
export function adaptPace(pace: Pace, gaps: readonly number[], wasBusy: boolean): Pace {
  const quickGap = gaps.toSorted((one, other) => one - other)[Math.floor(gaps.length / 4)];
  const beatMs = Math.max(SIXTY_HERTZ_MS, Math.min(pace.beatMs, quickGap ?? Infinity));
  const smoothness = (gaps.length * beatMs) / sum(gaps);
  const isJerky = smoothness < JERKY;

  if (wasBusy) {
    const jerkySpells = isJerky ? pace.jerkySpells + 1 : 0;
    if (jerkySpells < 3 || pace.pixelRatio <= 1) return { ...pace, beatMs, jerkySpells };
    const pixelRatio = Math.max(1, pace.pixelRatio - SHARPNESS_STEP);
    return { ...pace, beatMs, pixelRatio, jerkySpells: 0 };
  }

  const change = isJerky ? 2 : smoothness >= SMOOTH ? -1 : 0;
  const { least, most } = AMBIENT_PAUSE_MS;
  const pause = pace.ambientPauseMs + change * SIXTY_HERTZ_MS;
  return { ...pace, beatMs, ambientPauseMs: clamp(pause, least, most) };
}
