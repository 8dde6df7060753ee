import type { ReactNode } from 'react';
import { TownScreen } from '@/features/town/ui/TownScreen';
import { hrefOf } from '../paths';
import { SettingsButton } from '../settings/SettingsButton';

export function Town(): ReactNode {
  return <TownScreen places={{ mine: { href: hrefOf('mine') } }} tools={<SettingsButton />} />;
}
