import { MINUTE } from '@/core/time/units';

export const QUESTS_A_DAY = 3;
export const CHARMS_A_DAY = 3;

/** Each day of a streak pays so many mean catches of the best water that is open. */
export const STREAK_PAY = [1.5, 4, 6, 8, 11, 15, 24] as const;

export const ADS = { firstAfter: 2 * MINUTE, apart: 3 * MINUTE } as const;

export const QUEST_IDS = [
  'anyFish',
  'species',
  'inWater',
  'uncommon',
  'rare',
  'special',
  'weight',
  'coins',
  'flawless',
  'longCast',
  'twilight',
  'night',
  'foulWeather',
] as const;

export type QuestId = (typeof QUEST_IDS)[number];

interface QuestTemplate {
  /** In fish; for `weight` and `coins`, in mean catches of the best water that is open. */
  readonly goal: readonly [least: number, most: number];
  /** Mean catches paid for each unit of that goal. */
  readonly pay: number;
}

export const QUESTS: Readonly<Record<QuestId, QuestTemplate>> = {
  anyFish: { goal: [8, 14], pay: 0.7 },
  species: { goal: [2, 4], pay: 3 },
  inWater: { goal: [6, 10], pay: 1 },
  uncommon: { goal: [3, 5], pay: 2.2 },
  rare: { goal: [1, 3], pay: 5 },
  special: { goal: [3, 5], pay: 2 },
  weight: { goal: [10, 16], pay: 0.7 },
  coins: { goal: [16, 26], pay: 0.4 },
  flawless: { goal: [3, 6], pay: 1.8 },
  longCast: { goal: [5, 8], pay: 1.2 },
  twilight: { goal: [2, 4], pay: 3 },
  night: { goal: [3, 5], pay: 2.4 },
  foulWeather: { goal: [2, 4], pay: 3 },
};

/** A cast of at least this power counts as long. The gauge’s far zone starts here. */
export const LONG_CAST = 0.7;
