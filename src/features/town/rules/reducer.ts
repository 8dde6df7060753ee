import { current } from 'immer';
import { createReducer, type Rule, type Turn } from '@/core/reducer';
import { isCount, mapResources } from '@/core/resources';
import { CIVILIAN_MINIMUM } from '../content/balance';
import type { TownAction } from './actions';
import { build, cancelOrder, finishDueOrders } from './construction';
import type { TownEvent } from './events';
import { exchange } from './market';
import { isHungry } from './rates';
import type { TownRefusal } from './refusals';
import { foundTown, type TownState } from './state';
import { wholeAmountsOf, credit, pay } from './stock';
import { growthUntil, workEndsAt } from './time';
import { toRate } from './units';

type TownRule<Action> = Rule<TownState, Action, TownEvent, TownRefusal>;

export const spareCivilians = ({ civilians }: TownState): number =>
  Math.max(0, civilians - CIVILIAN_MINIMUM);

function reviewHunger(town: TownState, { now, emit }: Turn<TownEvent>): void {
  const hungry = isHungry(town);
  if (hungry === (town.hungrySince !== null)) return;
  town.hungrySince = hungry ? now : null;
  emit({ type: hungry ? 'hungerStarted' : 'hungerEnded' });
}

/** Any change may change the rates, so the amounts are first brought up to now. */
const settling =
  <Action>(rule: TownRule<Action>): TownRule<Action> =>
  (town, action, turn) => {
    Object.assign(town, growthUntil(current(town), turn.now));
    const refusal = rule(town, action, turn);
    if (refusal) return refusal;
    finishDueOrders(town, turn);
    return reviewHunger(town, turn);
  };

export const reduceTown = createReducer<TownState, TownAction, TownEvent, TownRefusal>({
  advance: settling(() => undefined),
  build: settling(build),
  cancelOrder: settling(cancelOrder),
  exchange: settling(exchange),

  pay: settling((town, { price }) => pay(town, price)),

  credit: settling((town, { resources }, { emit }) => {
    credit(town, resources);
    if (wholeAmountsOf(resources).length > 0) emit({ type: 'credited', resources });
  }),

  setBonus: settling((town, { source, perHour }) => {
    const rates = mapResources(perHour, toRate);
    if (wholeAmountsOf(rates).length > 0) town.bonuses[source] = rates;
    else delete town.bonuses[source];
  }),

  hurry: settling((town, { by }) => {
    if (!isCount(by) || by === 0) return { code: 'badAmount' };
    if (workEndsAt(town) === Infinity) return { code: 'nothingToHurry' };
    town.workSince -= Math.min(by, town.workSince);
    return undefined;
  }),

  enlist: settling((town, { count }) => {
    const missing = count - spareCivilians(town);
    if (missing > 0) return { code: 'notEnoughPeople', missing };
    town.civilians -= count;
    town.soldiers += count;
    return undefined;
  }),

  discharge: settling((town, { count }) => {
    town.civilians += count;
    town.soldiers = Math.max(0, town.soldiers - count);
  }),

  loseSoldiers: settling((town, { count }) => {
    town.soldiers = Math.max(0, town.soldiers - count);
  }),

  setSoldiers: settling((town, { count }) => void (town.soldiers = count)),

  // Bonuses stay: they are earned elsewhere, and whoever set one takes it away.
  reset: settling((town, _, { now, emit }) => {
    for (const { building, blueprint } of town.orders)
      emit({ type: 'orderCancelled', building, blueprint });
    Object.assign(town, foundTown(town.deposits, now), { bonuses: town.bonuses });
    emit({ type: 'townReset' });
  }),
});
