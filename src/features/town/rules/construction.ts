import { isOneOf } from '@/core/collections';
import type { Turn } from '@/core/reducer';
import { listResources } from '@/core/resources';
import { BUILDING_QUEUE_LENGTH } from '../content/balance';
import {
  BUILDING_IDS,
  type BuildingId,
  BUILDINGS,
  type Requirement,
  TOP_LEVEL,
} from '../content/buildings';
import type { Build } from './actions';
import type { TownEvent } from './events';
import { buildingTime, priceOf } from './prices';
import { capacityOf, levelOf } from './rates';
import type { TownRefusal } from './refusals';
import type { Order, TownState } from './state';
import { amountOf, credit, pay } from './stock';
import { workEndsAt } from './time';

/** The level once every order is finished. */
export const plannedLevel = (town: TownState, building: BuildingId): number =>
  town.orders.findLast((order) => order.building === building)?.level ?? levelOf(town, building);

export function unmetRequirement(
  town: TownState,
  building: BuildingId,
  level: number,
): Requirement | undefined {
  const needed = BUILDINGS[building].requires?.(level);
  return needed && plannedLevel(town, needed.building) < needed.level ? needed : undefined;
}

export function build(
  town: TownState,
  { building, blueprint }: Build,
  { now, emit }: Turn<TownEvent>,
): TownRefusal | undefined {
  const level = plannedLevel(town, building) + 1;
  if (level > TOP_LEVEL) return { code: 'topLevel' };
  const requirement = unmetRequirement(town, building, level);
  if (requirement) return { code: 'needsBuilding', ...requirement };
  if (town.orders.length >= BUILDING_QUEUE_LENGTH) return { code: 'queueFull' };

  const price = priceOf(building, level, blueprint);
  for (const [resource, needed] of listResources(price)) {
    const reachable = Math.max(capacityOf(town), amountOf(town, resource));
    if (needed > reachable) return { code: 'storehouseTooSmall', needed };
  }
  const refusal = pay(town, price);
  if (refusal) return refusal;

  if (town.orders.length === 0) town.workSince = now;
  const duration = buildingTime(building, level);
  town.orders.push({ building, level, duration, paid: price, blueprint: blueprint ?? null });
  emit({ type: 'buildingOrdered', building, level });
  return undefined;
}

const canStand = (town: TownState, { building, level }: Order): boolean =>
  !isOneOf(BUILDING_IDS, building) ||
  (plannedLevel(town, building) + 1 === level && !unmetRequirement(town, building, level));

/** Refunds the order in full, and with it the later ones that rested on it. */
export function cancelOrder(
  town: TownState,
  { building, level }: Pick<Order, 'building' | 'level'>,
  { now, emit }: Turn<TownEvent>,
): TownRefusal | undefined {
  const index = town.orders.findIndex(
    (order) => order.building === building && order.level === level,
  );
  if (index < 0) return { code: 'noSuchOrder' };
  if (index === 0) town.workSince = now;
  for (const [place, order] of town.orders.splice(index).entries()) {
    if (place > 0 && canStand(town, order)) {
      town.orders.push(order);
    } else {
      credit(town, order.paid);
      emit({ type: 'orderCancelled', building: order.building, blueprint: order.blueprint });
    }
  }
  return undefined;
}

export function finishDueOrders(town: TownState, { now, emit }: Turn<TownEvent>): void {
  for (let first = town.orders[0]; first && workEndsAt(town) <= now; first = town.orders[0]) {
    const { building, level } = first;
    town.workSince = workEndsAt(town);
    town.orders.shift();
    town.levels[building] = level;
    if (isOneOf(BUILDING_IDS, building)) emit({ type: 'buildingFinished', building, level });
  }
}
