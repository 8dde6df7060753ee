import type { Runtime } from '@/core/runtime/runtime';
import { type Cards, createCards } from '@/features/cards/store';
import { createFishing, type Fishing } from '@/features/fishing/store';
import { createInventory, type Inventory } from '@/features/inventory/store';
import { createMail, type Mail } from '@/features/mail/store';
import { createMine, type Mine } from '@/features/mine/store';
import { createTale, type Tale } from '@/features/tale/store';
import type { Portal } from '@/platform/portal';
import type { Developer } from './developer';
import { createRealm, type Realm } from './realm/createRealm';
import { obstacleTo } from './tale/obstacles';

export interface Features extends Realm {
  readonly cards: Cards;
  readonly fishing: Fishing;
  readonly inventory: Inventory;
  readonly mail: Mail;
  readonly mine: Mine;
  readonly tale: Tale;
}

interface Givens {
  readonly seed: string;
  readonly portal: Portal;
  readonly developer: Developer;
}

/** Builds each feature and hands it the contracts that it declares. */
export function createFeatures(runtime: Runtime, { seed, portal, developer }: Givens): Features {
  const inventory = createInventory(runtime);
  const mail = createMail(runtime);
  const mine = createMine(runtime, {
    takeItems: (items) => inventory.dispatch({ type: 'take', items }),
    canPostScores: () => !developer.hasTouchedSave(),
  });
  const fishing = createFishing(runtime, {
    gems: () => inventory.count('gems'),
    spendGems: (gems) => inventory.dispatch({ type: 'take', items: { gems } }),
    ads: portal.ads,
  });
  const cards = createCards(runtime);
  const games = { ...createRealm(runtime, seed, inventory), cards, fishing, inventory, mail, mine };
  const tale = createTale(runtime, { obstacleTo: (errand) => obstacleTo(games, errand) });
  return { ...games, tale };
}
