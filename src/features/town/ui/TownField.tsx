import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { createCamera, Playfield } from '@/stage';
import { lazyPart } from '@/ui';
import { compositionFor } from '../art/layout/compositionFor';
import { framingFor } from '../art/layout/framing';
import { tapTargetsFor } from '../art/layout/tapTargets';
import type { BuildingId } from '../content/buildings';
import type { Guests } from '../guests';
import { PLACE_IDS, type PlaceId, type PlaceLink } from '../places';
import { Plots } from './buildings/Plots';
import { useTown } from './context';
import { PlaceEntrance } from './PlaceEntrance';

const TownScene = lazyPart(async () => (await import('../scene/TownScene')).TownScene);

interface TownFieldProps {
  readonly places: Readonly<Record<PlaceId, PlaceLink>>;
  readonly guests: Guests | undefined;
  readonly onOpen: (building: BuildingId) => void;
}

/** The picture of the town, with the signs and buttons that lie on it. */
export function TownField({ places, guests, onOpen }: TownFieldProps): ReactNode {
  const { t } = useTranslation('town');
  const town = useTown();
  const [camera] = useState(() => createCamera(framingFor));
  const viewport = useStore(camera.store, (state) => state.viewport);
  const composition = compositionFor(viewport);
  const targets = tapTargetsFor(viewport);
  const [lit, setLit] = useState<PlaceId | BuildingId>();

  return (
    <Playfield camera={camera} scene={<TownScene town={town} lit={lit} guests={guests} />} fixed>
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
      <Plots targets={targets.buildings} onAttention={setLit} onOpen={onOpen} />
      {guests?.pins(targets.haunts)}
    </Playfield>
  );
}
