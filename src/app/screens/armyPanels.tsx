import { STRENGTH } from '@/features/battle/content/balance';
import type { ArmyPanels } from '@/features/town/ui/OpenedWindow';
import { deferred } from '@/ui';

const GarrisonPanel = deferred(
  async () => (await import('@/features/army/ui/GarrisonPanel')).GarrisonPanel,
);
const RecruitPanel = deferred(
  async () => (await import('@/features/army/ui/RecruitPanel')).RecruitPanel,
);

export const armyPanels: ArmyPanels = {
  recruiting: (troop) => <RecruitPanel troop={troop} strength={STRENGTH[troop]} />,
  garrison: <GarrisonPanel />,
};
