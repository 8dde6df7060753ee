import { keysOf } from '@/core/collections';
import type { Runtime } from '@/core/runtime/runtime';
import type { Features } from '../features';
import { onceLoaded } from '../onceLoaded';

export const MADE_BY = { hen: 'gold', frog: 'food' } as const;

/** The town and the pets agree on what a pet makes, unless one was lost and started afresh. */
export function restorePetWork(runtime: Runtime, { pets, town }: Features): void {
  for (const pet of keysOf(MADE_BY)) {
    const resource = MADE_BY[pet];
    if ((town.bonus(pet)[resource] ?? 0) !== pets.bonus(pet))
      onceLoaded(runtime, () => town.setBonus(pet, { [resource]: pets.bonus(pet) }));
  }
}
