import * as v from 'valibot';
import { count } from '@/core/save/fields';
import { type Day, withPaidDay } from '@/core/time/calendar';
import { DAILY_PACK_COINS, GEM_PACKS, type GemPackId } from '../../content/packs';
import { coinsOf, isDailyPackReady } from '../queries/progress';
import type { MineRefusal } from '../refusals';
import type { MineState } from '../state';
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
