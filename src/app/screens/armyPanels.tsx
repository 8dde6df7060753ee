import { GarrisonPanel } from '@/features/army/ui/GarrisonPanel';
import { RecruitPanel } from '@/features/army/ui/RecruitPanel';
import { STRENGTH } from '@/features/battle/content/balance';
import type { ArmyPanels } from '@/features/town/ui/OpenedWindow';

export const armyPanels: ArmyPanels = {
  recruiting: (troop) => <RecruitPanel troop={troop} strength={STRENGTH[troop]} />,
  garrison: <GarrisonPanel />,
};
