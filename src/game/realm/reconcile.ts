import type { Runtime } from '@/core/runtime/runtime';
import { headcount } from '@/core/troops';
import type { Army } from '@/features/army/store';
import type { Town } from '@/features/town/store';
import type { World } from '@/features/world/store';
import { onceLoaded } from '../onceLoaded';

/**
 * A save's sections agree unless one of them was lost and started afresh. Then soldiers whose march
 * or ally is gone come home, and the town counts its soldiers anew.
 */
export function reconcileOnLoad(runtime: Runtime, town: Town, army: Army, world: World): void {
  const marches = new Set(world.marches().map(({ id }) => id));
  const strays = army.away().filter(({ id }) => !marches.has(id));
  const { lent, room } = world.circle();
  const agree =
    strays.length === 0 && headcount(lent) <= room && town.people().soldiers === army.enlisted();
  if (agree) return;

  onceLoaded(runtime, () => {
    for (const { id, troops } of strays) army.bringHome(id, troops);
    world.dispatch({ type: 'setLent', soldiers: Math.min(headcount(lent), room) });
    town.setSoldiers(army.enlisted());
  });
}
