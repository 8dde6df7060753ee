import type { Rarity } from './species';

export const STEPS_PER_SECOND = 120;
export const STEP = 1 / STEPS_PER_SECOND;

/** Times are in seconds. */
export const CASTING = {
  /** Power climbs to the top in this time, then falls and climbs again. */
  charge: 1.1,
  /** It rests at the top, so that a full cast takes timing but no luck. */
  fullPowerRest: 0.25,
  leastPower: 0.1,
  flight: 0.7,
  shortestWait: 1.5,
  longestWait: 5,
  /** From the edge of the screen to the hook. */
  swimIn: 1.4,
  /** A tap this soon after a fish appears doesn't scare it. */
  stillFar: 0.7,
  mostNibbles: 2,
  shortestPause: 0.55,
  longestPause: 1,
  emptyNibbleChance: 0.16,
  leaving: 1,
  landing: 1,
  /** A lost fish can't be tapped away sooner: the finger is usually still busy. */
  lostAtLeast: 0.6,
  lost: 1.4,
  /** What is left of a species' spawn weight on a cast that falls a whole reach short. */
  shortCastShare: 0.05,
} as const;

export const HOOK_WINDOWS: Readonly<Record<Rarity, number>> = {
  common: 0.9,
  uncommon: 0.8,
  rare: 0.7,
  epic: 0.65,
  legendary: 0.6,
};

/** The assist setting, and the very first fish, stretch every reaction window by this. */
export const ASSIST_PATIENCE = 1.8;
