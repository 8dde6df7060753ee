export interface Difficulty {
  readonly enemyHpPercent: number;
  /** Strength that elites and bosses start with. */
  readonly leaderStrength: number;
  readonly startingCurses: number;
  /** Seconds taken off each enemy's first wait. */
  readonly headStart: number;
  /** Strength that every enemy starts with. */
  readonly enemyStrength: number;
}

export const PLAIN: Difficulty = {
  enemyHpPercent: 100,
  leaderStrength: 0,
  startingCurses: 0,
  headStart: 0,
  enemyStrength: 0,
};

/** Each level keeps the hardships of those below it. */
const HARDSHIPS: readonly Partial<Difficulty>[] = [
  { enemyHpPercent: 110 },
  { leaderStrength: 1 },
  { startingCurses: 1 },
  { headStart: 1 },
  { enemyStrength: 1 },
];

export const HARDEST = HARDSHIPS.length;

export const difficultyAt = (level: number): Difficulty =>
  HARDSHIPS.slice(0, level).reduce<Difficulty>((sum, next) => ({ ...sum, ...next }), PLAIN);
