import type { Bundle } from '@/core/items';
import type { Errand } from './errands';

/** Each counts only what the player does by hand, so no deed can fall on a day spent away. */
export const TASKS = {
  marches: { deed: 'marchSent', goal: 3, reward: { mineCoins: 100 } },
  finds: { deed: 'findPicked', goal: 5, reward: { resources: { wood: 60 } } },
  fish: { deed: 'fishCaught', goal: 4, reward: { items: { energy: 1 } } },
  fights: { deed: 'fightWon', goal: 2, reward: { items: { gems: 2 } } },
  cards: { deed: 'cardPlayed', goal: 20, reward: { items: { shovel: 1 } } },
} as const satisfies Record<string, Errand>;

export type TaskId = keyof typeof TASKS;

/** One for each day, in turn: marches, and two of the other three games. */
export const BOARDS: readonly (readonly TaskId[])[] = [
  ['marches', 'finds', 'fish'],
  ['marches', 'fish', 'fights'],
  ['marches', 'finds', 'cards'],
  ['marches', 'fish', 'cards'],
  ['marches', 'finds', 'fights'],
];

/** Comes with the last of a day's tasks. */
export const FULL_DAY_PRIZE: Bundle = { key: 1 };
