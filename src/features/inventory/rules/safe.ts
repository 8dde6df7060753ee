import type { Bundle } from '@/core/items';
import { DEPOSIT_IDS, depositPaysIn, INTEREST_PERCENT } from '../content/safe';
import { countOf, type InventoryState } from './state';

/** Rounded up, so that even one gem earns something. */
export const withInterest = (deposit: number): number =>
  deposit + Math.ceil((deposit * INTEREST_PERCENT) / 100);

export const safePayout = (state: InventoryState): Bundle =>
  Object.fromEntries(
    DEPOSIT_IDS.filter((deposit) => countOf(state, deposit) > 0).map((deposit) => [
      depositPaysIn[deposit],
      withInterest(countOf(state, deposit)),
    ]),
  );
