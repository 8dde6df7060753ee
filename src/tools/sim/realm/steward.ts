import { minBy } from '@/core/collections';
import { RESOURCE_IDS } from '@/core/resources';
import { HOUR } from '@/core/time/units';
import { headcount, type TroopId } from '@/core/troops';
import { BUILDING_IDS, type BuildingId } from '@/features/town/content/buildings';
import type { Realm } from '@/game/realm/createRealm';

// The bot's work in town. It reads what the screens show, and dispatches the player's actions.

/** How many levels each building may lag behind the farm. */
const LAG: Readonly<Record<BuildingId, number>> = {
  farm: 0,
  sawmill: 0,
  houses: 0,
  market: 1,
  smithy: 1,
  storehouse: 2,
  stable: 3,
  barracks: 4,
  archeryRange: 4,
  siegeWorkshop: 5,
  walls: 6,
};

const SURPLUS_SHARE = 0.8;
const TRADED_SHARE = 0.25;
const FOOD_RESERVE_PER_PERSON = 0.5;
const TRAINING_AHEAD = 10 * HOUR;
const SOLDIERS_PER_ENGINE = 9;

/** Orders the most lagging buildings that it can pay for. */
export function build({ town }: Realm): void {
  const urgency = (id: BuildingId): number => (town.building(id).next?.level ?? Infinity) + LAG[id];
  for (;;) {
    const most = Math.min(...BUILDING_IDS.map(urgency));
    const possible = BUILDING_IDS.filter(
      (building) => urgency(building) <= most + 1 && !town.whyNot({ type: 'build', building }),
    );
    const building = minBy(possible, urgency);
    if (!building) return;
    town.dispatch({ type: 'build', building });
  }
}

/** Sells what would soon overflow for what is scarcest. */
export function trade({ town }: Realm): void {
  for (const give of RESOURCE_IDS) {
    const { amount, capacity } = town.stocks()[give];
    const get = minBy(RESOURCE_IDS, town.amount) ?? give;
    if (amount < capacity * SURPLUS_SHARE || town.amount(get) > amount / 2) continue;
    town.dispatch({ type: 'exchange', give, get, amount: Math.floor(amount * TRADED_SHARE) });
  }
}

/** The strongest types first, as far as their buildings will get through them by the next visit. */
export function recruit({ town, army }: Realm): void {
  const { total, recruits } = army.roster();
  const engines = Math.floor(headcount(total) / SOLDIERS_PER_ENGINE) - total.siege - recruits.siege;
  const wishes: [TroopId, number][] = [
    ['siege', engines],
    ['cavalry', Infinity],
    ['archers', Infinity],
    ['infantry', army.offer('archers').canTrain ? 0 : Infinity],
  ];
  for (const [troop, wish] of wishes) {
    const { most, time, price } = army.offer(troop);
    const spareFood = town.amount('food') - town.people().total * FOOD_RESERVE_PER_PERSON;
    const count = Math.floor(
      Math.min(wish, most, spareFood / (price.food ?? 1), TRAINING_AHEAD / time - recruits[troop]),
    );
    if (count > 0) army.dispatch({ type: 'recruit', troop, count });
  }
}
