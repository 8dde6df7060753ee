import {
  isCount,
  listResources,
  type NotEnoughResources,
  type ResourceId,
  type Resources,
} from '@/core/resources';
import { LARGEST_STOCK } from '../content/balance';
import type { TownState } from './state';
import { GRAINS, toUnits } from './units';

export const amountOf = ({ stock }: TownState, resource: ResourceId): number =>
  toUnits(stock[resource]);

export function wholeAmountsOf(resources: Resources): [ResourceId, number][] {
  const amounts = listResources(resources);
  for (const [resource, amount] of amounts) {
    if (!isCount(amount)) throw new RangeError(`${amount} is not an amount of ${resource}`);
  }
  return amounts;
}

/** The storehouse limits production alone: what is brought in is never thrown away. */
export function credit({ stock }: TownState, resources: Resources): void {
  for (const [resource, amount] of wholeAmountsOf(resources)) {
    stock[resource] = Math.min(LARGEST_STOCK * GRAINS, stock[resource] + amount * GRAINS);
  }
}

export function pay(town: TownState, price: Resources): NotEnoughResources | undefined {
  for (const [resource, amount] of wholeAmountsOf(price)) {
    const missing = amount - amountOf(town, resource);
    if (missing > 0) return { code: 'notEnoughResources', resource, missing };
    town.stock[resource] -= amount * GRAINS;
  }
  return undefined;
}
