import { recordOf } from '@/core/collections';
import { type PerResource, RESOURCE_IDS, type ResourceId } from '@/core/resources';
import { HUNGER_WARNING, TIME_PER_NEWCOMER } from '../../content/balance';
import { larderOf } from '../larder';
import {
  bonusOf,
  capacityOf,
  eatenBy,
  freeHousing,
  housingOf,
  isHungry,
  productionOf,
  rateOf,
} from '../rates';
import { spareCivilians } from '../reducer';
import type { TownState } from '../state';
import { amountOf } from '../stock';
import { foresee, timeToHunger } from '../time';
import { GRAINS, toPerHour } from '../units';

// Each takes the town as it is now, from `townAt`. Moments are game time, and count in the
// newcomers and the buildings on order; `undefined` is never, or not as things stand.

export interface Stock {
  readonly amount: number;
  readonly capacity: number;
  /** `produced` and `bonus`, less what is eaten. */
  readonly perHour: number;
  readonly produced: number;
  readonly bonus: number;
  readonly depositPercent: number;
  readonly isFull: boolean;
  readonly fullAt: number | undefined;
  readonly emptyAt: number | undefined;
}

export interface People {
  readonly total: number;
  readonly civilians: number;
  readonly soldiers: number;
  readonly housing: number;
  /** Civilians above the minimum. */
  readonly spare: number;
  readonly nextNewcomerAt: number | undefined;
  /** Food an hour. */
  readonly eaten: { readonly civilians: number; readonly soldiers: number };
}

export type Hunger =
  | { readonly kind: 'fed' }
  /** Near enough to warn of. */
  | { readonly kind: 'looming'; readonly startsAt: number }
  | { readonly kind: 'hungry' };

const unlessNever = (moment: number): number | undefined =>
  moment === Infinity ? undefined : moment;

function timeToFull(town: TownState, resource: ResourceId): number {
  if (resource === 'food') return larderOf(town).timeToFull();
  const missing = capacityOf(town) * GRAINS - town.stock[resource];
  return missing <= 0 ? 0 : Math.ceil(missing / rateOf(town, resource));
}

function stockOf(town: TownState, resource: ResourceId): Stock {
  const isFull = amountOf(town, resource) >= capacityOf(town);
  const canRunOut = resource === 'food' && !isHungry(town);
  return {
    amount: amountOf(town, resource),
    capacity: capacityOf(town),
    perHour: toPerHour(rateOf(town, resource)),
    produced: toPerHour(productionOf(town, resource)),
    bonus: toPerHour(bonusOf(town, resource)),
    depositPercent: town.deposits[resource],
    isFull,
    fullAt: isFull ? undefined : unlessNever(foresee(town, (then) => timeToFull(then, resource))),
    emptyAt: canRunOut ? unlessNever(foresee(town, timeToHunger)) : undefined,
  };
}

export const stocksOf = (town: TownState): PerResource<Stock> =>
  recordOf(RESOURCE_IDS, (resource) => stockOf(town, resource));

export function peopleOf(town: TownState): People {
  const { civilians, soldiers, since, newcomerWait } = town;
  const eaten = eatenBy(town);
  const isGrowing = freeHousing(town) > 0 && !isHungry(town);
  return {
    total: civilians + soldiers,
    civilians,
    soldiers,
    housing: housingOf(town),
    spare: spareCivilians(town),
    nextNewcomerAt: isGrowing ? since + TIME_PER_NEWCOMER - newcomerWait : undefined,
    eaten: { civilians: toPerHour(eaten.civilians), soldiers: toPerHour(eaten.soldiers) },
  };
}

export function hungerOf(town: TownState): Hunger {
  if (isHungry(town)) return { kind: 'hungry' };
  const startsAt = foresee(town, timeToHunger);
  return startsAt - town.since <= HUNGER_WARNING ? { kind: 'looming', startsAt } : { kind: 'fed' };
}
