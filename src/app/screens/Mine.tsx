import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { MineScreen } from '@/features/mine/ui/MineScreen';
import { useGame } from '../visit';
import { KnapsackButton } from './KnapsackButton';
import { ToTownButton } from './ToTownButton';

export function Mine(): ReactNode {
  const stock = useStore(useGame().inventory.store, (inventory) => inventory.counts);
  return <MineScreen stock={stock} exit={<ToTownButton />} tools={<KnapsackButton />} />;
}
