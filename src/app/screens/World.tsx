import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { destinationOf } from '@/features/tale/rules/destination';
import { WorldScreen } from '@/features/world/ui/WorldScreen';
import { quarryOf } from '@/game/tale/quarry';
import { useLive } from '@/ui/services';
import { goTo } from '../paths';
import { useGame } from '../visit';
import { Army } from './Army';
import { armyPanels } from './armyPanels';
import { ToTownButton } from './ToTownButton';

export function World(): ReactNode {
  const { army, tale, world } = useGame();
  const free = useStore(army.store, (state) => state.free);
  const suggested = useLive(() => {
    const step = tale.pointedAt();
    return step && destinationOf(step) === 'world' ? quarryOf(world, step) : undefined;
  });
  return (
    <WorldScreen
      free={free}
      suggested={suggested}
      exit={<ToTownButton />}
      onHome={() => goTo('town')}
      armyBar={<Army look="bar" />}
      garrison={armyPanels.garrison}
    />
  );
}
