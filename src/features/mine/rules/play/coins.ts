import * as v from 'valibot';
import { isOneOf } from '@/core/collections';
import { count } from '@/core/save/fields';
import { type Day, withPaidDay } from '@/core/time/calendar';
import {
  AD_PACK,
  DAILY_PACK_COINS,
  GEM_PACKS,
  type GemPackId,
  PAID_PACK_IDS,
} from '../../content/packs';
import { joinPurchases, paidCoins } from '../purchases';
import { coinsOf, isDailyPackReady } from '../queries/progress';
import type { MineRefusal } from '../refusals';
import type { MineState, Purchases } from '../state';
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

/** A purchase comes again until it is consumed, and with every game that gives way to this one. */
export const deliverPacks: MineRule<{ purchases: Purchases }> = (
  state,
  { purchases },
  { emit },
) => {
  // A product of another release is left for that release to deliver.
  const receipts = purchases.receipts.filter(({ product }) => isOneOf(PAID_PACK_IDS, product));
  const joined = joinPurchases(state, { ...purchases, receipts });
  const amount = paidCoins(joined) - paidCoins(state);
  Object.assign(state, joined);
  if (amount <= 0) return;
  state.coins.bought += amount;
  emit({ type: 'coinsReceived', amount, from: 'paidPack' });
};
