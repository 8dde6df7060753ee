import { type ReactNode, useState } from 'react';
import type { Place } from '@/features/inventory/content/uses';
import { InventoryButton } from '@/features/inventory/ui/InventoryButton';
import { goTo } from '../paths';
import { PetsWindow } from './PetsWindow';

export function KnapsackButton(): ReactNode {
  const [arePetsOpen, setPetsOpen] = useState(false);
  function go(place: Place): void {
    if (place === 'pets') setPetsOpen(true);
    else goTo(place === 'forest' ? 'cards' : place);
  }
  return (
    <>
      <InventoryButton onGo={go} />
      {arePetsOpen && <PetsWindow onClose={() => setPetsOpen(false)} />}
    </>
  );
}
