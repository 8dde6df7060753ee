import type { ReactNode } from 'react';
import { FishingScreen } from '@/features/fishing/ui/FishingScreen';
import { goTo } from '../paths';

export function Fishing(): ReactNode {
  return <FishingScreen onSettings={() => goTo('settings')} onExit={() => goTo('town')} />;
}
