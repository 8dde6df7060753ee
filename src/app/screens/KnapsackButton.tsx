import { type ReactNode, use, useState } from 'react';
import type { Place } from '@/features/inventory/content/uses';
import { InventoryButton } from '@/features/inventory/ui/InventoryButton';
import { AskedKnapsackContext } from '../guide/asked';
import { goTo } from '../paths';
import { PetsWindow } from './PetsWindow';

export function KnapsackButton(): ReactNode {
  const asked = use(AskedKnapsackContext);
  const [arePetsOpen, setPetsOpen] = useState(false);
  function go(place: Place): void {
    if (place === 'pets') setPetsOpen(true);
    else goTo(place === 'forest' ? 'cards' : place);
  }
  return (
    <>
      <InventoryButton asked={asked} onGo={go} />
      {arePetsOpen && <PetsWindow onClose={() => setPetsOpen(false)} />}
    </>
  );
}
