import { lazy, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { createCamera, Playfield, showAll } from '@/stage';
import { Hud, Plaque, Title } from '@/ui';
import { compositionFor } from '../art/layout/compositionFor';
import { portrait } from '../art/layout/portrait';
import { PLACE_IDS, type PlaceId, type PlaceLink } from '../places';
import { PlaceEntrance } from './PlaceEntrance';

const TownScene = lazy(async () => ({ default: (await import('../scene/TownScene')).TownScene }));

interface TownScreenProps {
  readonly places: Readonly<Partial<Record<PlaceId, PlaceLink>>>;
  /** The app's own buttons: inventory, mail, settings. */
  readonly tools: ReactNode;
}

export function TownScreen({ places, tools }: TownScreenProps): ReactNode {
  const { t } = useTranslation('town');
  const [camera] = useState(() =>
    createCamera((viewport) => showAll(compositionFor(viewport).focus, viewport)),
  );
  const composition = useStore(camera.store, ({ viewport }) => compositionFor(viewport));
  const [lit, setLit] = useState<PlaceId>();

  return (
    <>
      <Playfield camera={camera} scene={<TownScene lit={lit} />}>
        <nav aria-label={t('ways')}>
          {PLACE_IDS.map((place) => {
            const link = places[place];
            return (
              link && (
                <PlaceEntrance
                  key={place}
                  place={place}
                  link={link}
                  layout={composition.places[place]}
                  onAttention={setLit}
                />
              )
            );
          })}
        </nav>
      </Playfield>
      <Hud
        topStart={
          <Plaque>
            <Title level={1}>{t('title')}</Title>
          </Plaque>
        }
        {...(composition === portrait ? { bottomStart: tools } : { topEnd: tools })}
      />
    </>
  );
}
