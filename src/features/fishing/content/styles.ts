export const STYLE_IDS = ['steady', 'darter', 'diver', 'leaper', 'trickster'] as const;

export type StyleId = (typeof STYLE_IDS)[number];

/**
 * What a hooked fish is doing. It can be reeled in while it swims; a run, a dive and a leap are
 * best let go; in a rush it comes at the boat, and the line must be taken up.
 */
export type MoveId = 'swim' | 'run' | 'dive' | 'leap' | 'rush';

interface Move {
  /** How fast tension rises against a turning reel, with a swim as 1. */
  readonly pull: number;
  /** Spools a second that it takes from a free reel, when its force equals the drag. */
  readonly flight: number;
  /** The share of the reel's speed that is won against it. */
  readonly give: number;
  /** Stamina that a second of it costs. */
  readonly effort: number;
  /** The tension that it keeps on a free line. */
  readonly taut: number;
}

export const MOVES: Readonly<Record<MoveId, Move>> = {
  swim: { pull: 1, flight: 0.02, give: 1, effort: 0.01, taut: 0 },
  run: { pull: 4, flight: 0.12, give: 0, effort: 0.1, taut: 0.2 },
  dive: { pull: 3, flight: 0.085, give: 0, effort: 0.09, taut: 0.32 },
  leap: { pull: 8, flight: 0.05, give: 0, effort: 0.18, taut: 0.14 },
  rush: { pull: 0.15, flight: -0.02, give: 1.25, effort: 0.04, taut: 0 },
};

export interface Beat {
  readonly move: MoveId;
  readonly seconds: readonly [least: number, most: number];
}

const beat = (move: MoveId, least: number, most: number): Beat => ({
  move,
  seconds: [least, most],
});

/** Each style is a rhythm that repeats, so a player can learn it. */
export const STYLES: Readonly<Record<StyleId, readonly [Beat, ...Beat[]]>> = {
  steady: [beat('swim', 2.4, 3.2), beat('run', 1.1, 1.5)],
  darter: [beat('swim', 1.7, 2.3), beat('run', 0.45, 0.65)],
  diver: [beat('swim', 2.4, 3.2), beat('dive', 1.8, 2.5)],
  leaper: [
    beat('swim', 2, 2.6),
    beat('leap', 1, 1),
    beat('swim', 1.9, 2.4),
    beat('run', 0.5, 0.7),
    beat('leap', 1, 1),
  ],
  trickster: [
    beat('swim', 1.4, 2.2),
    beat('run', 0.7, 1.1),
    beat('rush', 1.3, 1.7),
    beat('run', 0.5, 0.7),
  ],
};
