import type { Errand, Haste } from '@/core/haste';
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
  function hurry(errand: Errand): Result {
    if (errand.kind === 'building') return town.hurry(TIME_PER_ENERGY);
    if (errand.kind === 'training') return army.hurry(errand.troop, TIME_PER_ENERGY);
    return world.hurry(errand.march, TIME_PER_ENERGY);
  }

  const actions = createActions(runtime, (errand: Errand): Result => {
    const paid = inventory.take({ energy: 1 });
    return paid.ok ? hurry(errand) : paid;
  });

  return {
    ...actions,
    dispatch: (errand) => {
      const result = actions.dispatch(errand);
      // A march hurried to its end is due now, and shouldn't wait for the next tick.
      runtime.catchUp();
      return result;
    },
    energy: () => inventory.count('energy'),
    timeSaved: TIME_PER_ENERGY,
  };
}
