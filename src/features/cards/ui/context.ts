import { useStore } from 'zustand';
import { createRequiredContext } from '@/ui/services';
import type { CardsState } from '../rules/state';
import type { Cards } from '../store';

export const [CardsContext, useCards] = createRequiredContext<Cards>('CardsContext');

export const useCardsState = <Slice>(select: (state: CardsState) => Slice): Slice =>
  useStore(useCards().store, select);
