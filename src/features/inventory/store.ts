import type { Bundle, ItemId, NotEnoughItems } from '@/core/items';
import type { Result } from '@/core/result';
import { createModel, type Model } from '@/core/runtime/model';
import type { Runtime } from '@/core/runtime/runtime';
import { type InventoryAction, type InventoryEvent, reduceInventory } from './rules/reducer';
import { countOf, inventorySection, type InventoryState } from './rules/state';

export interface Inventory extends Model<
  InventoryState,
  InventoryAction,
  InventoryEvent,
  NotEnoughItems
> {
  readonly count: (item: ItemId) => number;
  readonly take: (items: Bundle) => Result<NotEnoughItems>;
}

export function createInventory(runtime: Runtime): Inventory {
  const model = createModel(runtime, inventorySection, reduceInventory);
  return {
    ...model,
    count: (item) => countOf(model.read(), item),
    take: (items) => model.dispatch({ type: 'take', items }),
  };
}
