import type { ReactNode } from 'react';
import { InventoryButton } from '@/features/inventory/ui/InventoryButton';
import type { ItemLinks } from '@/features/inventory/ui/itemLinks';
import { paths } from '../paths';

const WHERE_USED: ItemLinks = {
  gems: paths.mine,
  shovel: paths.mine,
  drill: paths.mine,
  tnt: paths.mine,
  blueprint: paths.town,
  goldenBlueprint: paths.town,
};

export function KnapsackButton(): ReactNode {
  return <InventoryButton links={WHERE_USED} />;
}
