import { ALL, strength } from './entries';
import type { Trigger } from './triggers';

/** Raise it with any change that makes an old replay play out differently. */
export const RULES_VERSION = 4;

export const HAND_SLOTS = 7;
export const OPENING_HAND = 4;
export const DRAW_SECONDS = 2;
export const MOST_ENEMIES = 5;
export const TIMELINE_SECONDS = 10;

export const QUICK_CAST = 1;
export const SLOW_CAST = 3;

export const WEAK_FACTOR = 0.5;
export const VULNERABLE_FACTOR = 1.5;
export const FRAILTY_FACTOR = 0.5;
/** Seconds between losing one stack and the next. */
export const DECAY_SECONDS = { weak: 3, vulnerable: 3, frailty: 3, regen: 1 } as const;
/** Block melts by 1 a second, and by 1 more for each such stretch of the fight. */
export const BLOCK_DECAY_STRETCH = 10;
/** A card that doubles block would otherwise outgrow every enemy, and then the save. */
export const MOST_BLOCK = 999;

export const HP_PER_WOUND = 10;
export const STOPWATCH_MEASURE_SECONDS = 5;

/** The forest loses patience, so that no defence can draw a fight out for ever. */
export const FURY: Trigger = { on: 'pulse', from: 60, every: 5, entries: [strength(1, ALL)] };

export const STARTING_MONEY = 60;
export const REST_PERCENT = 40;
export const CARD_CHOICES = 3;
export const SMALLEST_DECK = 5;
export const LARGEST_DECK = 120;

export const FIGHT_KINDS = ['fight', 'elite', 'boss'] as const;

export type FightKind = (typeof FIGHT_KINDS)[number];

export const FIGHT_MONEY = {
  fight: { least: 12, most: 20 },
  elite: { least: 28, most: 38 },
  boss: { least: 70, most: 90 },
} as const;

export const RARITY_WEIGHTS = {
  fight: { common: 60, rare: 30, epic: 9, legendary: 1 },
  elite: { common: 30, rare: 43, epic: 22, legendary: 5 },
  boss: { common: 0, rare: 0, epic: 65, legendary: 35 },
} as const;

/** The chance that an offered card is already upgraded, for each land left behind. */
export const UPGRADED_OFFER_CHANCE = 0.2;

export const MERCHANT = {
  heroCards: 4,
  neutralCards: 2,
  cardPrices: { common: 40, rare: 65, epic: 100, legendary: 150 },
  relicPrice: 140,
  removalPrice: 50,
  removalPriceRise: 25,
} as const;

export const ENCHANTER_OFFERS = 3;

/** Town gold for a run. */
export const SPOILS = {
  fight: 5,
  elite: 15,
  boss: 100,
  bonusPerDifficulty: 0.2,
  keptPerDefeat: 0.85,
  /** For a hero who fell or gave up, and so never carried them home. */
  keptIfLost: 0.5,
} as const;
