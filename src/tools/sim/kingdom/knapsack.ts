import { TROOP_IDS } from '@/core/troops';
import { CHEST_IDS } from '@/features/inventory/content/chests';
import { SUPPLY_IDS } from '@/features/inventory/content/supplies';
import { objectsOf } from '@/features/mine/rules/queries/ground';
import { PET_IDS } from '@/features/pets/content/pets';
import { BLUEPRINT_IDS } from '@/features/town/content/balance';
import { BUILDING_IDS } from '@/features/town/content/buildings';
import type { Game } from '@/game/createGame';

// The bot's use of what it has found. Each action is simply tried, and the rules may refuse it.

export function claimRewards({ mail, tale }: Game): void {
  mail.dispatch({ type: 'claimAll' });
  for (let step = tale.next(); step?.status === 'ready'; step = tale.next())
    tale.dispatch({ type: 'claim', step: step.id });
  for (const { id } of tale.tasks()) tale.dispatch({ type: 'claimTask', task: id });
}

/** Keys are saved for a great chest while there is one. */
export function unpack({ inventory, pets }: Game): void {
  const chest = CHEST_IDS.findLast((id) => inventory.count(id) > 0);
  if (chest) inventory.dispatch({ type: 'openChest', chest });
  for (const item of SUPPLY_IDS) {
    const count = inventory.count(item);
    if (count > 0) inventory.dispatch({ type: 'sendToTown', item, count });
  }
  pets.dispatch({ type: 'hatch' });
  for (const pet of PET_IDS) pets.dispatch({ type: 'feed', pet });
}

export function buildWithBlueprints({ town, inventory }: Game): void {
  for (const blueprint of BLUEPRINT_IDS.filter((id) => inventory.count(id) > 0))
    BUILDING_IDS.some((building) => town.dispatch({ type: 'build', building, blueprint }).ok);
}

export function spendEnergy({ haste }: Game): void {
  haste.dispatch({ kind: 'building' });
  for (const troop of TROOP_IDS) haste.dispatch({ kind: 'training', troop });
}

export function spendInMine({ mine }: Game): void {
  mine.dispatch({ type: 'buyPack', pack: 'casket' });
  const arena = mine.store.getState().season?.arena;
  const [first, second] = arena?.jobs ?? [];
  if (!arena || !first) return;
  mine.dispatch({ type: 'useShovel', object: first.object });
  mine.dispatch({ type: 'useDrill', object: first.object });
  const cell = objectsOf(arena).find(({ id }) => id === second?.object);
  if (cell) mine.dispatch({ type: 'useTnt', cell });
}
