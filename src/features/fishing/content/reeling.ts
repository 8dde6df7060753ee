import type { Rarity } from './species';

/** Tension and stamina go from 0 to 1. Distance is in spools: at 1 the line has run out. */
export const REELING = {
  startDistance: { shortCast: 0.42, fullCast: 0.58 },
  startTension: 0.3,
  /** Spools a second, on the first rod against a fish that weighs nothing. */
  speed: 0.25,
  /** How much the reel is slowed by a fish as strong as the line, and by each unit of force. */
  burden: 0.22,
  heft: 0.16,
  /** A reel takes this many seconds to reach its speed, which is why tapping gets nowhere. */
  spinUp: 0.35,
  /** Tension a second: from winding alone, and from a fish as strong as the line. */
  windingRise: 0.1,
  loadRise: 0.22,
  fall: 0.62,
  /** From here up the line is in the red, and the reel slips. */
  red: 0.8,
  slipInRed: 0.4,
  snapSeconds: 1.2,
  slack: 0.08,
  slackSeconds: 1.7,
  /** A rush uses up the slack's time this much faster. */
  rushSlack: 1.6,
  telegraph: 0.5,
  /** Seconds of the first swim: short, so that no fish is landed before it has shown its style. */
  opening: [1.2, 1.6],
  /** The share of a run that still gets through a held reel. */
  braked: 0.25,
  /** Stamina a second that full tension costs the fish. */
  wear: 0.05,
  /** The share of its force that a spent fish has left. */
  spentForce: 0.3,
  farWarning: 0.85,
} as const;

/** Force = (base + perDoubling × log₂(1 + kg)) × vigour. */
export const FORCE = { base: 0.55, perDoubling: 0.3 } as const;

export const VIGOUR: Readonly<Record<Rarity, number>> = {
  common: 1,
  uncommon: 1.06,
  rare: 1.14,
  epic: 1.22,
  legendary: 1.32,
};

/** Brought this near, a boss breaks away into its next phase. Nothing can go wrong meanwhile. */
export const RALLY = { at: 0.1, to: 0.48, seconds: 1.6 } as const;

export const TWISTS = {
  /** Spools a second that the river carries off a free line. */
  current: { drift: 0.01 },
  /** A bed between two distances, in which winding raises tension faster. */
  weed: { from: 0.2, to: 0.36, rise: 1.7 },
  /** A slack line loses the fish sooner. */
  mire: { slack: 1.45 },
  /** A wave's crest speeds the rise of tension by this share, and its trough slows it. */
  swell: { seconds: 3.6, rise: 0.65 },
  /** Stamina a second that a fish left in peace gets back. */
  depths: { recovery: 0.05 },
} as const;
