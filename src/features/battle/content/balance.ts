import type { TroopId, Troops } from '@/core/troops';

export const STRENGTH: Readonly<Troops> = { infantry: 10, archers: 12, cavalry: 16, siege: 8 };

export const BEATS: Readonly<Partial<Record<TroopId, TroopId>>> = {
  infantry: 'cavalry',
  cavalry: 'archers',
  archers: 'infantry',
};

/** Against an enemy made wholly of the type that is beaten. */
export const COUNTER_BONUS = 0.25;

export const HUNGRY_POWER_PERCENT = 50;

/** Luck is a whole number of thousandths, up to this either way. */
export const MOST_LUCK = 50;

/** The points of wall bonus that one siege engine takes away. */
export const WALL_PERCENT_PER_ENGINE = 2;

/** The winner's losses in an even fight. They fall with the cube of the odds. */
export const WINNER_LOSS = 0.2;

/** From an even fight to a rout. */
export const LOSER_LOSS_PERCENT = { least: 60, most: 90 } as const;

/** The chance to win that makes a force enough. */
export const ENOUGH_CHANCE = 0.9;

export const LARGEST_FORCE = 10_000;
