import type { Runtime } from '@/core/runtime/runtime';
import { headcount } from '@/core/troops';
import { STARTING_ARMY } from '@/features/army/content/troops';
import { type Army, createArmy } from '@/features/army/store';
import { battles } from '@/features/battle/battles';
import type { Inventory } from '@/features/inventory/store';
import { createTown, type Town } from '@/features/town/store';
import { productionPercents } from '@/features/world/rules/map/deposits';
import { generateMap } from '@/features/world/rules/map/generate';
import { createWorld, type World } from '@/features/world/store';
import { reconcileOnLoad } from './reconcile';

export interface Realm {
  readonly town: Town;
  readonly army: Army;
  readonly world: World;
}

/** The order matters: in one millisecond, a building and a hunger come before a battle. */
export function createRealm(runtime: Runtime, seed: string, inventory: Inventory): Realm {
  const map = generateMap(seed);
  const town = createTown(runtime, {
    deposits: productionPercents(map.home.deposits),
    soldiers: headcount(STARTING_ARMY),
    takeItems: (items) => inventory.dispatch({ type: 'take', items }),
  });
  const army = createArmy(runtime, { ...town, sparePeople: () => town.people().spare });
  const world = createWorld(runtime, { map, town, army, battles });
  reconcileOnLoad(runtime, town, army, world);
  return { town, army, world };
}
