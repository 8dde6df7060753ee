import { minBy } from '@/core/collections';
import { HOUR, MINUTE, SECOND } from '@/core/time/units';
import { QUESTS_A_DAY } from '@/features/fishing/content/daily';
import type { FishingAction } from '@/features/fishing/rules/actions';
import { hasFishOn } from '@/features/fishing/rules/cast/state';
import { isBoss } from '@/features/fishing/rules/fish';
import {
  type GearOffer,
  lureOffers,
  rodOffers,
  type UpgradeOffer,
} from '@/features/fishing/rules/queries/gear';
import { isTooDark } from '@/features/fishing/rules/sky';
import type { FishingState } from '@/features/fishing/rules/state';
import type { Fishing } from '@/features/fishing/store';
import { createSandbox, type Sandbox } from '@/game/sandbox';
import { attentive } from './hands';
import { playCast } from './playCast';

const READING_A_CARD = 4 * SECOND;
const SHOPPING = 10 * SECOND;
const GIVES_UP_AFTER = 8 * HOUR;
/** On the way to the Lakes it buys the second rod and lure, and upgrades up to this price. */
const DEAREST = { gear: 6000, upgrade: 2400 };

export interface Career {
  readonly firstPurchaseMinutes: number;
  readonly lanternMinutes: number;
  readonly lakesMinutes: number;
}

export function nextPurchase(state: FishingState): FishingAction | undefined {
  const offers: GearOffer<unknown, unknown, unknown>[] = [
    ...rodOffers(state),
    ...lureOffers(state),
  ];
  const wanted = offers.flatMap<Pick<UpgradeOffer, 'price' | 'action'>>(
    ({ owned, equipped, price, action, upgrades }) => {
      if (!owned) return price <= DEAREST.gear ? [{ price, action }] : [];
      return equipped
        ? upgrades.filter((upgrade) => (upgrade.price ?? Infinity) <= DEAREST.upgrade)
        : [];
    },
  );
  // After one treat it saves up for the lantern.
  if (!state.lantern && state.deeds.upgrades) return { type: 'buyLantern' };
  return minBy(wanted, ({ price = Infinity }) => price)?.action;
}

function collect({ dispatch, store }: Fishing): void {
  if (isBoss(store.getState().card?.species ?? '')) dispatch({ type: 'doubleCatch', by: 'charm' });
  dispatch({ type: 'closeCard' });
  dispatch({ type: 'claimPage', water: 'river' });
  for (let index = 0; index < QUESTS_A_DAY; index++) dispatch({ type: 'claimQuest', index });
}

/** One cast, and whatever it leaves to collect. */
export function fishOnce({ game: { fishing }, wait }: Sandbox): void {
  const { dispatch, store, angler } = fishing;
  if (isTooDark(store.getState())) dispatch({ type: 'restUntilDawn' });
  const cast = playCast(
    { ...angler, look: angler.store.getState },
    {
      hands: attentive,
      givesUp: (now) => !hasFishOn(now) && isTooDark(store.getState()),
    },
  );
  wait(cast.duration + READING_A_CARD);
  collect(fishing);
}

/** A new game, played in one sitting until the Lakes open. */
export function playCareer(seed: string): Career {
  const sandbox = createSandbox({ seed });
  const { game, clock, wait } = sandbox;
  const { dispatch, store } = game.fishing;
  const startedAt = clock.now();
  const minutes = (): number => (clock.now() - startedAt) / MINUTE;
  let [firstPurchaseMinutes, lanternMinutes] = [Infinity, Infinity];

  while (
    !dispatch({ type: 'unlockWater', water: 'lakes' }).ok &&
    clock.now() - startedAt < GIVES_UP_AFTER
  ) {
    fishOnce(sandbox);
    const purchase = nextPurchase(store.getState());
    if (!purchase || !dispatch(purchase).ok) continue;
    wait(SHOPPING);
    firstPurchaseMinutes = Math.min(firstPurchaseMinutes, minutes());
    if (purchase.type === 'buyLantern') lanternMinutes = minutes();
    // The day's gift comes only now, or the first purchase would need no fishing at all.
    dispatch({ type: 'checkIn' });
  }
  return { firstPurchaseMinutes, lanternMinutes, lakesMinutes: minutes() };
}
