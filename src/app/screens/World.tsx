import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { ArmyEntrance } from '@/features/army/ui/ArmyEntrance';
import { STRENGTH } from '@/features/battle/content/balance';
import { WorldScreen } from '@/features/world/ui/WorldScreen';
import { deferred } from '@/ui';
import { goTo } from '../paths';
import { useGame } from '../visit';
import { ToTownButton } from './ToTownButton';

const GarrisonPanel = deferred(
  async () => (await import('@/features/army/ui/GarrisonPanel')).GarrisonPanel,
);

export function World(): ReactNode {
  const free = useStore(useGame().army.store, (army) => army.free);
  return (
    <WorldScreen
      free={free}
      exit={<ToTownButton />}
      onHome={() => goTo('town')}
      armyBar={<ArmyEntrance look="bar" strengths={STRENGTH} />}
      garrison={<GarrisonPanel />}
    />
  );
}
