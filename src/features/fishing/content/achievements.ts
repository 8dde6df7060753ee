import { keysOf } from '@/core/collections';
import { SPECIES_IDS } from './species';

/** What an achievement counts. */
export type Measure =
  | 'catches'
  | 'species'
  | 'specials'
  | 'rainbows'
  | 'bosses'
  | 'totalKg'
  | 'heaviestKg'
  | 'nightCatches'
  | 'rainCatches'
  | 'fogCatches'
  | 'flawless'
  | 'legendaries'
  | 'earned'
  | 'quests'
  | 'streak'
  | 'upgrades'
  | 'waters'
  | 'kept';

export const BONUS_IDS = [
  'window',
  'reel',
  'bite',
  'price',
  'rare',
  'special',
  'line',
  'boss',
  'big',
  'drag',
  'slack',
  'tiring',
  'discount',
  'questPay',
  'streakPay',
] as const;

export type BonusId = (typeof BONUS_IDS)[number];

export interface Achievement {
  readonly measure: Measure;
  readonly goal: number;
  readonly bonus: BonusId;
  readonly percent: number;
}

export const ACHIEVEMENTS = {
  firstFish: { measure: 'catches', goal: 1, bonus: 'window', percent: 5 },
  bucket: { measure: 'catches', goal: 25, bonus: 'reel', percent: 2 },
  barrel: { measure: 'catches', goal: 150, bonus: 'bite', percent: 5 },
  cartload: { measure: 'catches', goal: 600, bonus: 'price', percent: 3 },
  threeAndThirty: { measure: 'catches', goal: 2000, bonus: 'price', percent: 5 },
  curious: { measure: 'species', goal: 5, bonus: 'rare', percent: 3 },
  knowing: { measure: 'species', goal: 15, bonus: 'rare', percent: 4 },
  learned: { measure: 'species', goal: 27, bonus: 'rare', percent: 5 },
  everyFish: { measure: 'species', goal: SPECIES_IDS.length, bonus: 'price', percent: 5 },
  glint: { measure: 'specials', goal: 5, bonus: 'special', percent: 2 },
  treasury: { measure: 'specials', goal: 75, bonus: 'special', percent: 3 },
  goldenScales: { measure: 'specials', goal: 400, bonus: 'special', percent: 5 },
  rainbow: { measure: 'rainbows', goal: 1, bonus: 'special', percent: 4 },
  giantSlayer: { measure: 'bosses', goal: 1, bonus: 'line', percent: 3 },
  bogatyr: { measure: 'bosses', goal: 10, bonus: 'boss', percent: 10 },
  seaTsar: { measure: 'bosses', goal: 40, bonus: 'boss', percent: 15 },
  pood: { measure: 'totalKg', goal: 16, bonus: 'big', percent: 3 },
  hundredPoods: { measure: 'totalKg', goal: 1600, bonus: 'big', percent: 5 },
  heavy: { measure: 'heaviestKg', goal: 10, bonus: 'drag', percent: 3 },
  wonder: { measure: 'heaviestKg', goal: 80, bonus: 'drag', percent: 5 },
  owl: { measure: 'nightCatches', goal: 10, bonus: 'bite', percent: 3 },
  moonFriend: { measure: 'nightCatches', goal: 150, bonus: 'rare', percent: 4 },
  soaked: { measure: 'rainCatches', goal: 15, bonus: 'special', percent: 2 },
  hedgehog: { measure: 'fogCatches', goal: 15, bonus: 'bite', percent: 4 },
  gentle: { measure: 'flawless', goal: 10, bonus: 'slack', percent: 10 },
  masterly: { measure: 'flawless', goal: 150, bonus: 'tiring', percent: 10 },
  byThePike: { measure: 'legendaries', goal: 1, bonus: 'window', percent: 5 },
  threeWishes: { measure: 'legendaries', goal: 25, bonus: 'tiring', percent: 8 },
  purse: { measure: 'earned', goal: 10_000, bonus: 'discount', percent: 2 },
  merchant: { measure: 'earned', goal: 500_000, bonus: 'discount', percent: 5 },
  helpful: { measure: 'quests', goal: 3, bonus: 'questPay', percent: 10 },
  faithful: { measure: 'quests', goal: 40, bonus: 'questPay', percent: 20 },
  week: { measure: 'streak', goal: 7, bonus: 'streakPay', percent: 20 },
  tinker: { measure: 'upgrades', goal: 6, bonus: 'reel', percent: 2 },
  lefty: { measure: 'upgrades', goal: 40, bonus: 'line', percent: 4 },
  wanderer: { measure: 'waters', goal: 2, bonus: 'drag', percent: 3 },
  thriceNine: { measure: 'waters', goal: 5, bonus: 'line', percent: 4 },
  keeper: { measure: 'kept', goal: 6, bonus: 'big', percent: 3 },
} as const satisfies Record<string, Achievement>;

export type AchievementId = keyof typeof ACHIEVEMENTS;

export const ACHIEVEMENT_IDS: readonly AchievementId[] = keysOf(ACHIEVEMENTS);
