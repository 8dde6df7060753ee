import type { Bundle } from '@/core/items';
import type { Resources } from '@/core/resources';

export type Place = 'town' | 'mine' | 'world' | 'cards' | 'fishing';

/** What the tale counts, and where each is done. A building's deed is its level. */
export const PLACE_OF = {
  oreDug: 'mine',
  findPicked: 'mine',
  workerLevel: 'mine',
  workerHired: 'mine',
  arena: 'mine',
  marchSent: 'world',
  campLevel: 'world',
  allyWon: 'world',
  castleTaken: 'world',
  fishCaught: 'fishing',
  tackleBought: 'fishing',
  cardPlayed: 'cards',
  fightWon: 'cards',
  bossBeaten: 'cards',
  chestOpened: 'town',
  soldierTrained: 'town',
  farm: 'town',
  smithy: 'town',
  archeryRange: 'town',
  stable: 'town',
  siegeWorkshop: 'town',
} as const satisfies Record<string, Place>;

export type Deed = keyof typeof PLACE_OF;

export interface Reward {
  readonly resources?: Resources;
  readonly items?: Bundle;
  readonly mineCoins?: number;
}

/** A step of the tale, or a daily task. */
export interface Errand {
  readonly deed: Deed;
  readonly goal: number;
  readonly reward: Reward;
}
