import type { Haste, HasteTarget } from '@/core/haste';
import type { Result } from '@/core/result';
import { createActions } from '@/core/runtime/model';
import type { Runtime } from '@/core/runtime/runtime';
import type { Inventory } from '@/features/inventory/store';
import type { Realm } from '../realm/createRealm';
import { TIME_PER_ENERGY } from './rates';

export function createHaste(
  runtime: Runtime,
  inventory: Inventory,
  { town, army, world }: Realm,
): Haste {
  function hurry(target: HasteTarget): Result {
    if (target.kind === 'building') return town.hurry(TIME_PER_ENERGY);
    if (target.kind === 'training') return army.hurry(target.troop, TIME_PER_ENERGY);
    return world.hurry(target.march, TIME_PER_ENERGY);
  }

  const actions = createActions(runtime, (target: HasteTarget): Result => {
    const paid = inventory.take({ energy: 1 });
    return paid.ok ? hurry(target) : paid;
  });

  return {
    ...actions,
    dispatch: (target) => {
      const result = actions.dispatch(target);
      // A march hurried to its end is due now, and shouldn't wait for the next tick.
      runtime.catchUp();
      return result;
    },
    energy: () => inventory.count('energy'),
    timeSaved: TIME_PER_ENERGY,
  };
}
