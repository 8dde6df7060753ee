import type { OfType } from '@/core/events';
import type { Turn } from '@/core/reducer';
import { awardAchievements } from './deeds';
import type { FishingEvent } from './events';
import type { FishingRefusal } from './refusals';
import type { FishingState } from './state';

interface Purchase {
  readonly what: OfType<FishingEvent, 'bought'>['what'];
  readonly price: number;
  readonly deliver: () => unknown;
}

export function buy(
  state: FishingState,
  { what, price, deliver }: Purchase,
  turn: Turn<FishingEvent>,
): FishingRefusal | void {
  if (price > state.coins) return { code: 'notEnoughCoins', missing: price - state.coins };
  state.coins -= price;
  deliver();
  turn.emit({ type: 'bought', what });
  awardAchievements(state, turn);
}
