import type { ReactNode } from 'react';
import { Button } from '@/ui';
import { ItemAmount, useItemText } from '@/ui/items';
import { useRefusal } from '@/ui/services';
import { type ChestId, chests } from '../content/chests';
import { useInventory } from './context';
import { chestSound } from './sounds';

interface OpenChestButtonProps {
  readonly chest: ChestId;
  readonly variant: 'primary' | 'secondary';
  readonly children: ReactNode;
}

export function OpenChestButton({ chest, variant, children }: OpenChestButtonProps): ReactNode {
  const inventory = useInventory();
  const { notEnough } = useItemText();
  const action = { type: 'openChest', chest } as const;
  const refusal = useRefusal(inventory, action);
  return (
    <Button
      variant={variant}
      price={<ItemAmount item="key" count={chests[chest].keys} />}
      refusal={refusal && notEnough(refusal)}
      sound={chestSound}
      onClick={() => inventory.dispatch(action)}
    >
      {children}
    </Button>
  );
}
