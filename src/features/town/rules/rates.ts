import { sum } from '@/core/collections';
import type { ResourceId } from '@/core/resources';
import { RATIONS } from '../content/balance';
import { type BuildingId, PRODUCER_OF, TOP_LEVEL } from '../content/buildings';
import { type ByLevel, HOUSING, PRODUCTION, STORAGE } from '../content/levels';
import type { TownState } from './state';
import { toRate } from './units';

// Rates are in tenths an hour.

export const levelOf = ({ levels }: TownState, building: BuildingId): number =>
  Math.min(levels[building] ?? 0, TOP_LEVEL);

export const atLevel = (table: ByLevel, level: number): number => table[level] ?? 0;

export const capacityOf = (town: TownState): number =>
  atLevel(STORAGE, levelOf(town, 'storehouse'));

export const housingOf = (town: TownState): number => atLevel(HOUSING, levelOf(town, 'houses'));

export const productionAt = (town: TownState, resource: ResourceId, level: number): number =>
  toRate((atLevel(PRODUCTION[resource], level) * town.deposits[resource]) / 100);

export const productionOf = (town: TownState, resource: ResourceId): number =>
  productionAt(town, resource, levelOf(town, PRODUCER_OF[resource]));

export const bonusOf = ({ bonuses }: TownState, resource: ResourceId): number =>
  sum(Object.values(bonuses).map((bonus) => bonus[resource] ?? 0));

export const eatenBy = ({
  civilians,
  soldiers,
}: TownState): { civilians: number; soldiers: number } => ({
  civilians: civilians * toRate(RATIONS.civilian),
  soldiers: soldiers * toRate(RATIONS.soldier),
});

export function rateOf(town: TownState, resource: ResourceId): number {
  const eaten = resource === 'food' ? sum(Object.values(eatenBy(town))) : 0;
  return productionOf(town, resource) + bonusOf(town, resource) - eaten;
}

export const freeHousing = (town: TownState): number =>
  Math.max(0, housingOf(town) - town.civilians - town.soldiers);

export const isHungry = (town: TownState): boolean =>
  town.stock.food === 0 && rateOf(town, 'food') < 0;
