import type { ReactNode } from 'react';
import { CardsScreen } from '@/features/cards/ui/CardsScreen';
import { SettingsButton } from '../settings/SettingsButton';
import { ToTownButton } from './ToTownButton';

export function Cards(): ReactNode {
  return <CardsScreen exit={<ToTownButton />} tools={<SettingsButton />} />;
}
