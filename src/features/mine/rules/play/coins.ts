import * as v from 'valibot';
import { isOneOf } from '@/core/collections';
import { count } from '@/core/save/fields';
import { type Day, withPaidDay } from '@/core/time/calendar';
import {
  AD_PACK,
  DAILY_PACK_COINS,
  GEM_PACKS,
  type GemPackId,
  PAID_PACK_COINS,
  PAID_PACK_IDS,
} from '../../content/packs';
import { coinsOf, isDailyPackReady } from '../queries/progress';
import type { MineRefusal } from '../refusals';
import { type MineState, MOST, type Receipt } from '../state';
import type { MineRule } from './table';

/** Bought coins go last, since they outlast the season. */
export function pay(state: MineState, price: number): MineRefusal | undefined {
  const missing = price - coinsOf(state);
  if (missing > 0) return { code: 'notEnoughCoins', missing };
  const fromEarned = Math.min(price, state.coins.earned);
  state.coins.earned -= fromEarned;
  state.coins.bought -= price - fromEarned;
  return undefined;
}

export const earnCoins: MineRule<{ amount: number }> = (state, { amount }, { emit }) => {
  if (!v.is(count, amount) || !v.is(count, coinsOf(state) + amount)) return { code: 'badNumber' };
  state.coins.earned += amount;
  emit({ type: 'coinsReceived', amount, from: 'outside' });
};

export const claimDailyPack: MineRule<{ today: Day }> = (state, { today }, { emit }) => {
  if (!isDailyPackReady(state, today)) return { code: 'packClaimed' };
  state.dailyPackDays = withPaidDay(state.dailyPackDays, today);
  state.coins.earned += DAILY_PACK_COINS;
  emit({ type: 'coinsReceived', amount: DAILY_PACK_COINS, from: 'dailyPack' });
};

export const buyPack: MineRule<{ pack: GemPackId }> = (state, { pack }, { emit }) => {
  state.coins.bought += GEM_PACKS[pack].coins;
  emit({ type: 'coinsReceived', amount: GEM_PACKS[pack].coins, from: 'gemPack' });
};

export const claimAdPack: MineRule<object> = (state, _, { now, emit }) => {
  if (now < state.adPackAt) return { code: 'adPackLater', wait: state.adPackAt - now };
  state.adPackAt = now + AD_PACK.every;
  state.coins.earned += AD_PACK.coins;
  emit({ type: 'coinsReceived', amount: AD_PACK.coins, from: 'adPack' });
};

/** A portal shows a receipt again and again until it is consumed, and it pays only the first time. */
export const deliverPacks: MineRule<{ receipts: readonly Receipt[] }> = (
  state,
  { receipts },
  { emit },
) => {
  for (const { product, token } of receipts) {
    if (!isOneOf(PAID_PACK_IDS, product)) continue;
    const others = state.receipts.filter((receipt) => receipt.token !== token);
    if (others.length === state.receipts.length) {
      state.coins.bought += PAID_PACK_COINS[product];
      emit({ type: 'coinsReceived', amount: PAID_PACK_COINS[product], from: 'paidPack' });
    }
    // One that is shown again goes to the end, and so is not forgotten while it can come back.
    state.receipts = [...others, { product, token }];
  }
  state.receipts = state.receipts.slice(-MOST.receipts);
};
