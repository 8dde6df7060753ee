import { type ReactNode, use, useState } from 'react';
import { useStore } from 'zustand';
import { MailButton } from '@/features/mail/ui/MailButton';
import { TownScreen } from '@/features/town/ui/TownScreen';
import { RaidAlarm } from '@/features/world/ui/circle/RaidAlarm';
import { WorldNews } from '@/features/world/ui/WorldNews';
import { shownCounters } from '@/game/tale/counters';
import { useLive } from '@/ui/services';
import { AskedBuildingContext } from '../guide/asked';
import { usePlaceLinks } from '../guide/usePlaceLinks';
import { goTo } from '../paths';
import { SettingsButton } from '../settings/SettingsButton';
import { useGame } from '../visit';
import { Army } from './Army';
import { armyPanels } from './armyPanels';
import { KnapsackButton } from './KnapsackButton';
import { PetsWindow } from './PetsWindow';
import { usePetsInTown } from './usePetsInTown';

export function Town(): ReactNode {
  const game = useGame();
  const items = useStore(game.inventory.store, (inventory) => inventory.counts);
  const places = usePlaceLinks();
  const counters = useLive(() => shownCounters(game));
  const asked = use(AskedBuildingContext);
  const [arePetsOpen, setPetsOpen] = useState(false);
  const pets = usePetsInTown(() => setPetsOpen(true));
  return (
    <>
      <TownScreen
        places={places}
        counters={counters}
        asked={asked}
        items={items}
        guests={pets}
        armyButton={<Army look="button" />}
        armyPanels={armyPanels}
        alarms={<RaidAlarm garrison={armyPanels.garrison} />}
        onGoFishing={() => goTo('fishing')}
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
