import type { Runtime } from '@/core/runtime/runtime';
import { createFishing, type Fishing } from '@/features/fishing/store';
import { createInventory, type Inventory } from '@/features/inventory/store';
import { createMail, type Mail } from '@/features/mail/store';
import { createMine, type Mine } from '@/features/mine/store';
import type { Portal } from '@/platform/portal';
import type { Developer } from './developer';

export interface Features {
  readonly fishing: Fishing;
  readonly inventory: Inventory;
  readonly mail: Mail;
  readonly mine: Mine;
}

/** Builds each feature and hands it the contracts that it declares. */
export function createFeatures(runtime: Runtime, portal: Portal, developer: Developer): Features {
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
  return { fishing, inventory, mail, mine };
}
