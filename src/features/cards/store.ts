import { createModel, type Model } from '@/core/runtime/model';
import type { Runtime } from '@/core/runtime/runtime';
import { type CardsAction, type CardsEvent, type CardsRefusal, reduceCards } from './rules/reducer';
import { cardsSection, type CardsState } from './rules/state';

export type Cards = Model<CardsState, CardsAction, CardsEvent, CardsRefusal>;

export const createCards = (runtime: Runtime): Cards =>
  createModel(runtime, cardsSection, reduceCards);
