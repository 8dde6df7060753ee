import type { CardId } from './cards/catalog';
import type { Rarity } from './cards/define';

/** What can be done to one card that the player picks from the deck. */
export const CARD_WORKS = ['upgrade', 'remove', 'duplicate', 'transform', 'ahead'] as const;

export type CardWork = (typeof CARD_WORKS)[number];

/** A change to the run, for good or ill. Events and relics are made of these. */
export type Boon =
  | { readonly kind: 'hp' | 'maxHp' | 'money' | 'upgradeRandom'; readonly amount: number }
  | { readonly kind: 'card'; readonly card: CardId }
  | { readonly kind: 'relic' }
  // The rest open a screen of their own, so a list holds one of them at most.
  | { readonly kind: 'pick'; readonly work: CardWork }
  | { readonly kind: 'offer'; readonly rarity: Rarity }
  | { readonly kind: 'elite' };

export const hp = (amount: number): Boon => ({ kind: 'hp', amount });
export const maxHp = (amount: number): Boon => ({ kind: 'maxHp', amount });
export const money = (amount: number): Boon => ({ kind: 'money', amount });
export const upgradeRandom = (amount: number): Boon => ({ kind: 'upgradeRandom', amount });
export const card = (id: CardId): Boon => ({ kind: 'card', card: id });
export const pick = (work: CardWork): Boon => ({ kind: 'pick', work });
export const offer = (rarity: Rarity): Boon => ({ kind: 'offer', rarity });
export const relic: Boon = { kind: 'relic' };
export const elite: Boon = { kind: 'elite' };
