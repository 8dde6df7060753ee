import { keysOf } from '@/core/collections';
import type { HeroId } from '../ids';
import { ALYOSHA_CARDS } from './alyosha';
import { ILYA_CARDS } from './ilya';
import { CURSE_CARDS, NEUTRAL_CARDS } from './neutral';
import { VASILISA_CARDS } from './vasilisa';

export const CARDS = {
  ...ILYA_CARDS,
  ...ALYOSHA_CARDS,
  ...VASILISA_CARDS,
  ...NEUTRAL_CARDS,
  ...CURSE_CARDS,
};

export type CardId = keyof typeof CARDS;

export const CARD_IDS = keysOf(CARDS);

export type CardFamily = HeroId | 'neutral' | 'curse';

export const CARD_FAMILIES: Readonly<Record<CardFamily, readonly CardId[]>> = {
  ilya: keysOf(ILYA_CARDS),
  alyosha: keysOf(ALYOSHA_CARDS),
  vasilisa: keysOf(VASILISA_CARDS),
  neutral: keysOf(NEUTRAL_CARDS),
  curse: keysOf(CURSE_CARDS),
};

export const isCardId = (id: string): id is CardId => Object.hasOwn(CARDS, id);
