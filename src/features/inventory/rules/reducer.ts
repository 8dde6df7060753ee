import { keysOf } from '@/core/collections';
import type { Bundle, NotEnoughItems } from '@/core/items';
import { randomFrom } from '@/core/random';
import { createReducer } from '@/core/reducer';
import type { ResourceId } from '@/core/resources';
import type { ChestId } from '../content/chests';
import { DEPOSIT_IDS, INTEREST_PERCENT } from '../content/safe';
import { supplies, type SupplyId } from '../content/supplies';
import { drawLoot, openingPrice } from './chests';
import { addItems, type Goods, takeItems } from './counts';
import { safePayout } from './safe';
import type { InventoryState } from './state';

export type InventoryAction =
  | { readonly type: 'add'; readonly items: Goods }
  | { readonly type: 'take'; readonly items: Bundle }
  | { readonly type: 'openChest'; readonly chest: ChestId }
  | { readonly type: 'sendToTown'; readonly item: SupplyId; readonly count: number }
  | { readonly type: 'openSafes' };

export type InventoryEvent =
  | { readonly type: 'chestOpened'; readonly chest: ChestId; readonly loot: Bundle }
  | { readonly type: 'sentToTown'; readonly resource: ResourceId; readonly amount: number }
  /** The payout is not added here: it travels by mail. */
  | { readonly type: 'safeOpened'; readonly payout: Bundle; readonly interestPercent: number };

export const reduceInventory = createReducer<
  InventoryState,
  InventoryAction,
  InventoryEvent,
  NotEnoughItems
>({
  add: (state, { items }) => addItems(state, items),

  take: (state, { items }) => takeItems(state, items),

  openChest: (state, { chest }, { emit }) => {
    const refusal = takeItems(state, openingPrice(chest));
    if (refusal) return refusal;
    const loot = drawLoot(chest, randomFrom(state.chestRandom));
    addItems(state, loot);
    emit({ type: 'chestOpened', chest, loot });
    return undefined;
  },

  sendToTown: (state, { item, count }, { emit }) => {
    const { resource, each } = supplies[item];
    return (
      takeItems(state, { [item]: count }) ??
      emit({ type: 'sentToTown', resource, amount: count * each })
    );
  },

  openSafes: (state, _, { emit }) => {
    const payout = safePayout(state);
    if (keysOf(payout).length === 0) return;
    for (const deposit of DEPOSIT_IDS) state.counts[deposit] = 0;
    emit({ type: 'safeOpened', payout, interestPercent: INTEREST_PERCENT });
  },
});
