import type { ItemId } from '@/core/items';
import { CARDS, type CardId } from '../content/cards/catalog';
import type { HeroId } from '../content/ids';
import { findableCards } from './run/offers';

// The knapsack's copies, each of which adds a chosen card of its rarity to a starting deck.

export const COPY_ITEMS = ['epicCopy', 'legendaryCopy'] as const satisfies readonly ItemId[];

export type CopyItem = (typeof COPY_ITEMS)[number];

/** Nothing for a card that no copy pays for. */
export const copyItemFor = (card: CardId): CopyItem | undefined =>
  COPY_ITEMS.find((item) => item === `${CARDS[card].plain.rarity}Copy`);

export const cardsFor = (item: CopyItem, hero: HeroId): CardId[] =>
  findableCards(hero).filter((card) => copyItemFor(card) === item);
