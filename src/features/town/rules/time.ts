import { recordOf } from '@/core/collections';
import { RESOURCE_IDS, type ResourceId } from '@/core/resources';
import { TIME_PER_NEWCOMER } from '../content/balance';
import { larderOf } from './larder';
import { capacityOf, freeHousing, rateOf } from './rates';
import type { TownState } from './state';
import { GRAINS } from './units';

type Growth = Pick<TownState, 'since' | 'stock' | 'civilians' | 'newcomerWait'>;

/** Stock and people at `moment`, if no building is finished before it. */
export function growthUntil(town: TownState, moment: number): Growth {
  const elapsed = Math.max(0, moment - town.since);
  const larder = larderOf(town);
  const fedFor = Math.min(elapsed, larder.timeToHunger());
  const newcomers = larder.newcomersAfter(fedFor);

  function stockOf(resource: ResourceId): number {
    if (resource === 'food') return larder.foodAfter(fedFor);
    const before = town.stock[resource];
    const ceiling = Math.max(before, capacityOf(town) * GRAINS);
    return Math.min(ceiling, before + rateOf(town, resource) * elapsed);
  }

  return {
    since: town.since + elapsed,
    stock: { ...town.stock, ...recordOf(RESOURCE_IDS, stockOf) },
    civilians: town.civilians + newcomers,
    newcomerWait:
      newcomers < freeHousing(town) ? (town.newcomerWait + fedFor) % TIME_PER_NEWCOMER : 0,
  };
}

export const workEndsAt = ({ orders: [first], workSince }: TownState): number =>
  first ? workSince + first.duration : Infinity;

function afterFirstOrder(town: TownState): TownState {
  const [first, ...orders] = town.orders;
  if (!first) return town;
  const endsAt = workEndsAt(town);
  const levels = { ...town.levels, [first.building]: first.level };
  return { ...town, ...growthUntil(town, endsAt), levels, orders, workSince: endsAt };
}

/** The town at any moment from now on, if the player does nothing. */
export const townAt = (town: TownState, moment: number): TownState =>
  workEndsAt(town) <= moment
    ? townAt(afterFirstOrder(town), moment)
    : { ...town, ...growthUntil(town, moment) };

/** The first moment that `timeTo` finds, with the buildings on order counted in. */
export function foresee(town: TownState, timeTo: (town: TownState) => number): number {
  const moment = town.since + timeTo(town);
  const holds = town.orders.length === 0 || moment < workEndsAt(town);
  return holds ? moment : foresee(afterFirstOrder(town), timeTo);
}

export const timeToHunger = (town: TownState): number => larderOf(town).timeToHunger();

export const nextEventAt = (town: TownState): number =>
  Math.min(
    workEndsAt(town),
    town.hungrySince === null ? town.since + timeToHunger(town) : Infinity,
  );
