import type { Runtime } from '@/core/runtime/runtime';
import { createInventory, type Inventory } from '@/features/inventory/store';
import { createMail, type Mail } from '@/features/mail/store';

export interface Features {
  readonly inventory: Inventory;
  readonly mail: Mail;
}

/** Builds each feature and hands it the contracts that it declares. */
export function createFeatures(runtime: Runtime): Features {
  const inventory = createInventory(runtime);
  const mail = createMail(runtime);
  return { inventory, mail };
}
