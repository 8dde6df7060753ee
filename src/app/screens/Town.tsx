import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { ArmyEntrance } from '@/features/army/ui/ArmyEntrance';
import { STRENGTH } from '@/features/battle/content/balance';
import { useFishingBadge } from '@/features/fishing/ui/useFishingBadge';
import { MailButton } from '@/features/mail/ui/MailButton';
import { useMineBadge } from '@/features/mine/ui/useMineBadge';
import { TownScreen } from '@/features/town/ui/TownScreen';
import { RaidAlarm } from '@/features/world/ui/circle/RaidAlarm';
import { useWorldBadge } from '@/features/world/ui/useWorldBadge';
import { WorldNews } from '@/features/world/ui/WorldNews';
import { hrefOf } from '../paths';
import { SettingsButton } from '../settings/SettingsButton';
import { useGame } from '../visit';
import { armyPanels } from './armyPanels';
import { KnapsackButton } from './KnapsackButton';
import { PetsWindow } from './PetsWindow';
import { usePetsInTown } from './usePetsInTown';

export function Town(): ReactNode {
  const items = useStore(useGame().inventory.store, (inventory) => inventory.counts);
  const places = {
    mine: { href: hrefOf('mine'), badge: useMineBadge() },
    world: { href: hrefOf('world'), badge: useWorldBadge() },
    cards: { href: hrefOf('cards') },
    fishing: { href: hrefOf('fishing'), badge: useFishingBadge() },
  };
  const [arePetsOpen, setPetsOpen] = useState(false);
  const pets = usePetsInTown(() => setPetsOpen(true));
  return (
    <>
      {' '}
      <TownScreen
        places={places}
        items={items}
        guests={pets}
        armyButton={<ArmyEntrance look="button" strengths={STRENGTH} />}
        armyPanels={armyPanels}
        alarms={<RaidAlarm garrison={armyPanels.garrison} />}
        tools={
          <>
            <KnapsackButton />
            <MailButton />
            <SettingsButton />
          </>
        }
      />
      {arePetsOpen && <PetsWindow onClose={() => setPetsOpen(false)} />}
      <WorldNews />
    </>
  );
}
