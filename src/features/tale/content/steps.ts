import { keysOf } from '@/core/collections';
import type { Errand } from './errands';

/** In the order of telling. Each reward is of use in the steps that follow it. */
export const STEPS = {
  firstOre: { deed: 'oreDug', goal: 1, reward: { resources: { metal: 30 } } },
  firstMarch: { deed: 'marchSent', goal: 1, reward: { resources: { wood: 60 } } },
  firstCatch: { deed: 'fishCaught', goal: 1, reward: { resources: { food: 40 } } },
  firstFight: { deed: 'fightWon', goal: 1, reward: { resources: { gold: 40 } } },
  farm: { deed: 'farm', goal: 2, reward: { mineCoins: 100 } },

  foreman: { deed: 'workerLevel', goal: 2, reward: { items: { shovel: 1 } } },
  bandits: { deed: 'campLevel', goal: 1, reward: { resources: { food: 45, gold: 15 } } },
  recruits: { deed: 'soldierTrained', goal: 5, reward: { items: { energy: 1 } } },
  fishSoup: { deed: 'fishCaught', goal: 5, reward: { items: { chest: 1, key: 1 } } },
  chest: { deed: 'chestOpened', goal: 1, reward: { mineCoins: 150 } },

  partner: { deed: 'workerHired', goal: 1, reward: { items: { tnt: 1 } } },
  tackle: { deed: 'tackleBought', goal: 1, reward: { items: { blueprint: 1 } } },
  archers: { deed: 'archeryRange', goal: 1, reward: { items: { epicCopy: 1 } } },
  thicket: { deed: 'fightWon', goal: 4, reward: { resources: { wood: 80, metal: 40 } } },
  lair: { deed: 'campLevel', goal: 2, reward: { items: { egg: 1 } } },

  foothill: { deed: 'arena', goal: 1, reward: { resources: { metal: 100 } } },
  smithy: { deed: 'smithy', goal: 3, reward: { items: { drill: 1, petBones: 2 } } },
  forestLord: { deed: 'bossBeaten', goal: 1, reward: { items: { legendaryCopy: 1 } } },
  feast: { deed: 'fishCaught', goal: 20, reward: { resources: { food: 200 } } },
  nightingale: { deed: 'campLevel', goal: 3, reward: { items: { greatChest: 1, key: 3 } } },

  horses: { deed: 'stable', goal: 1, reward: { resources: { food: 150, gold: 100 } } },
  engines: { deed: 'siegeWorkshop', goal: 1, reward: { items: { goldenBlueprint: 1 } } },
  ally: { deed: 'allyWon', goal: 1, reward: { items: { gems: 10 } } },
  host: { deed: 'soldierTrained', goal: 150, reward: { items: { energy: 3 } } },
  castle: { deed: 'castleTaken', goal: 1, reward: { items: { gems: 50 }, mineCoins: 1000 } },
} as const satisfies Record<string, Errand>;

export type StepId = keyof typeof STEPS;

export const STEP_IDS: readonly StepId[] = keysOf(STEPS);

export const LAST_STEP = 'castle' satisfies StepId;

export const CHAPTER_IDS = ['roads', 'hearth', 'strength', 'deeds', 'serpent'] as const;

export type ChapterId = (typeof CHAPTER_IDS)[number];

const CHAPTER_LENGTH = STEP_IDS.length / CHAPTER_IDS.length;

export function stepsIn(chapter: ChapterId): StepId[] {
  const first = CHAPTER_IDS.indexOf(chapter) * CHAPTER_LENGTH;
  return STEP_IDS.slice(first, first + CHAPTER_LENGTH);
}
