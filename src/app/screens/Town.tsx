import type { ReactNode } from 'react';
import { useFishingBadge } from '@/features/fishing/ui/useFishingBadge';
import { MailButton } from '@/features/mail/ui/MailButton';
import { useMineBadge } from '@/features/mine/ui/useMineBadge';
import { TownScreen } from '@/features/town/ui/TownScreen';
import { hrefOf } from '../paths';
import { SettingsButton } from '../settings/SettingsButton';
import { KnapsackButton } from './KnapsackButton';

export function Town(): ReactNode {
  const places = {
    mine: { href: hrefOf('mine'), badge: useMineBadge() },
    fishing: { href: hrefOf('fishing'), badge: useFishingBadge() },
  };
  return (
    <TownScreen
      places={places}
      tools={
        <>
          <KnapsackButton />
          <MailButton />
          <SettingsButton />
        </>
      }
    />
  );
}
