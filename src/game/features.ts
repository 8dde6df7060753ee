import type { Haste } from '@/core/haste';
import type { Runtime } from '@/core/runtime/runtime';
import { type Cards, createCards } from '@/features/cards/store';
import { createFishing, type Fishing } from '@/features/fishing/store';
import { createInventory, type Inventory } from '@/features/inventory/store';
import { createMail, type Mail } from '@/features/mail/store';
import { createMine, type Mine } from '@/features/mine/store';
import { createPets, type Pets } from '@/features/pets/store';
import { createTale, type Tale } from '@/features/tale/store';
import type { Portal } from '@/platform/portal';
import type { Developer } from './developer';
import { createHaste } from './kingdom/haste';
import { upgradesFor } from './kingdom/rates';
import { createRealm, type Realm } from './realm/createRealm';
import { obstacleTo } from './tale/obstacles';

export interface Features extends Realm {
  readonly cards: Cards;
  readonly fishing: Fishing;
  readonly haste: Haste;
  readonly inventory: Inventory;
  readonly mail: Mail;
  readonly mine: Mine;
  readonly pets: Pets;
  readonly tale: Tale;
}

interface Givens {
  readonly seed: string;
  readonly portal: Portal;
  readonly developer: Developer;
  readonly backUp: () => boolean;
}

/** Builds each feature and hands it the contracts that it declares. */
export function createFeatures(
  runtime: Runtime,
  { seed, portal, developer, backUp }: Givens,
): Features {
  const inventory = createInventory(runtime);
  const mail = createMail(runtime);
  const mine = createMine(runtime, {
    takeItems: inventory.take,
    canPostScores: () => !developer.hasTouchedSave(),
  });
  const fishing = createFishing(runtime, {
    gems: () => inventory.count('gems'),
    spendGems: (gems) => inventory.take({ gems }),
    ads: portal.ads,
    backUp,
  });
  const realm = createRealm(runtime, seed, inventory);
  const knapsack = { countItem: inventory.count, takeItems: inventory.take };
  const cards = createCards(runtime, {
    ...knapsack,
    upgrades: () => upgradesFor(realm.town.level('smithy')),
  });
  const pets = createPets(runtime, knapsack);
  const haste = createHaste(runtime, inventory, realm);
  const games = { ...realm, cards, fishing, haste, inventory, mail, mine, pets };
  const tale = createTale(runtime, { obstacleTo: (errand) => obstacleTo(games, errand) });
  return { ...games, tale };
}
