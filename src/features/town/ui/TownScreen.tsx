import { type ReactNode, useState } from 'react';
import type { Bundle } from '@/core/items';
import type { CounterId } from '@/core/resources';
import { deferred } from '@/ui';
import type { BuildingId } from '../content/buildings';
import type { Guests } from '../guests';
import type { PlaceId, PlaceLink } from '../places';
import { TownHud } from './hud/TownHud';
import type { ArmyPanels, TownWindow } from './OpenedWindow';
import { TownField } from './TownField';
import { useFeedback } from './useFeedback';

const OpenedWindow = deferred(async () => (await import('./OpenedWindow')).OpenedWindow);

interface TownScreenProps {
  readonly places: Readonly<Record<PlaceId, PlaceLink>>;
  /** What the inventory holds: a building's window offers its blueprints. */
  readonly items: Bundle;
  /** The app's own buttons: inventory, mail, settings. */
  readonly tools: ReactNode;
  readonly guests?: Guests | undefined;
  readonly armyButton: ReactNode;
  readonly armyPanels: ArmyPanels;
  /** Shown beside the hunger warning. */
  readonly alarms: ReactNode;
  /** The quickest cure for hunger. */
  readonly onGoFishing: () => void;
  /** The counters that have appeared so far; all of them, if left out. */
  readonly counters?: readonly CounterId[];
  /** A building's window that was opened from outside the town. */
  readonly asked?: { readonly building: BuildingId; readonly onClose: () => void };
}

export function TownScreen(props: TownScreenProps): ReactNode {
  const { places, items, tools, armyButton, armyPanels, alarms, counters, asked } = props;
  const [opened, setOpened] = useState<TownWindow>();
  const forWindows = { panels: armyPanels, items, onGoFishing: props.onGoFishing };
  useFeedback();

  return (
    <>
      <TownField
        places={places}
        guests={props.guests}
        onOpen={(building) => setOpened({ building })}
      />
      <TownHud
        tools={tools}
        army={armyButton}
        alarms={alarms}
        counters={counters}
        onOpen={setOpened}
      />
      {asked && <OpenedWindow window={asked} {...forWindows} onClose={asked.onClose} />}
      {opened && (
        <OpenedWindow window={opened} {...forWindows} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}
