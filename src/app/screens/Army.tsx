import { type ReactNode, use } from 'react';
import { ArmyEntrance } from '@/features/army/ui/ArmyEntrance';
import { STRENGTH } from '@/features/battle/content/balance';
import { TRAINER_OF } from '@/features/town/content/buildings';
import { GoToBuildingContext } from '../guide/asked';

export function Army({ look }: { readonly look: 'button' | 'bar' }): ReactNode {
  const goToBuilding = use(GoToBuildingContext);
  return (
    <ArmyEntrance
      look={look}
      strengths={STRENGTH}
      onGoBuild={(troop) => goToBuilding(TRAINER_OF[troop])}
    />
  );
}
