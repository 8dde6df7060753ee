import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { Bundle } from '@/core/items';
import { createCamera, Playfield, showAll } from '@/stage';
import { deferred, lazyPart } from '@/ui';
import { compositionFor } from '../art/layout/compositionFor';
import type { BuildingId } from '../content/buildings';
import type { Guests } from '../guests';
import { PLACE_IDS, type PlaceId, type PlaceLink } from '../places';
import { Plots } from './buildings/Plots';
import { useTown } from './context';
import type { CounterId } from './hud/StockBar';
import { TownHud } from './hud/TownHud';
import type { ArmyPanels, TownWindow } from './OpenedWindow';
import { PlaceEntrance } from './PlaceEntrance';
import { useFeedback } from './useFeedback';

const OpenedWindow = deferred(async () => (await import('./OpenedWindow')).OpenedWindow);

const TownScene = lazyPart(async () => (await import('../scene/TownScene')).TownScene);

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
  /** The counters that have appeared so far; all of them, if left out. */
  readonly counters?: readonly CounterId[];
  /** A building's window that was opened from outside the town. */
  readonly asked?: { readonly building: BuildingId; readonly onClose: () => void };
}

export function TownScreen(props: TownScreenProps): ReactNode {
  const { places, items, tools, armyButton, armyPanels, alarms, counters, asked } = props;
  const { t } = useTranslation('town');
  const town = useTown();
  const [camera] = useState(() =>
    createCamera((viewport) => showAll(compositionFor(viewport).focus, viewport)),
  );
  const composition = useStore(camera.store, ({ viewport }) => compositionFor(viewport));
  const [lit, setLit] = useState<PlaceId | BuildingId>();
  const [opened, setOpened] = useState<TownWindow>();
  useFeedback();

  return (
    <>
      <Playfield camera={camera} scene={<TownScene town={town} lit={lit} guests={props.guests} />}>
        <nav aria-label={t('ways')}>
          {PLACE_IDS.map((place) => (
            <PlaceEntrance
              key={place}
              place={place}
              link={places[place]}
              layout={composition.places[place]}
              onAttention={setLit}
            />
          ))}
        </nav>
        <Plots
          composition={composition}
          onAttention={setLit}
          onOpen={(building) => setOpened({ building })}
        />
        {props.guests?.pins(composition.haunts)}
      </Playfield>
      <TownHud
        tools={tools}
        army={armyButton}
        alarms={alarms}
        counters={counters}
        onOpen={setOpened}
      />
      {asked && (
        <OpenedWindow window={asked} panels={armyPanels} items={items} onClose={asked.onClose} />
      )}
      {opened && (
        <OpenedWindow
          window={opened}
          panels={armyPanels}
          items={items}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
