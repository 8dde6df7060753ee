import { createRequiredContext } from '@/ui/services';
import type { Inventory } from '../store';

export const [InventoryContext, useInventory] =
  createRequiredContext<Inventory>('InventoryContext');
