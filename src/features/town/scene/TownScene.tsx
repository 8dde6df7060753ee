import { type ReactNode, useDeferredValue } from 'react';
import { useStore } from 'zustand';
import { useCamera } from '@/stage';
import { Sprites, useAtlas } from '@/stage/scene';
import { buildingArea } from '../art/layout/buildingArea';
import type { BuildingId } from '../content/buildings';
import type { Guests } from '../guests';
import type { PlaceId } from '../places';
import type { Town } from '../store';
import { paintConfetti, springingUp, useFlourishes } from './flourish';
import { paintCast } from './paintCast';
import { printFor, troupeFor } from './prints';

interface TownSceneProps {
  readonly town: Town;
  /** What is under the pointer or in focus. */
  readonly lit: PlaceId | BuildingId | undefined;
  readonly guests?: Guests | undefined;
}

export function TownScene({ town, lit, guests }: TownSceneProps): ReactNode {
  const print = useStore(useCamera().store, ({ viewport }) => printFor(viewport));
  // Deferred, so that the old picture and its scaffolding stay up while a new level is baked.
  const levels = useDeferredValue(useStore(town.store, (state) => state.levels));
  const beingBuilt = useDeferredValue(useStore(town.store, ({ orders }) => orders[0]?.building));
  const soldiers = useStore(town.store, (state) => state.soldiers);
  const troupe = troupeFor(print, levels);
  const flourishes = useFlourishes(levels);
  const land = useAtlas(print.land, print.zoom);
  const sprites = useAtlas(troupe.sprites, print.zoom);
  return (
    <>
      <Sprites
        atlas={land}
        order={0}
        opaque
        paint={(pen) => {
          pen.sprite('backdrop');
          return 'still';
        }}
      />
      <Sprites
        atlas={sprites}
        order={1}
        paint={(pen, { ambient }) => {
          const playing = flourishes.playing();
          paintCast(pen, troupe.roles, {
            seconds: ambient,
            lit,
            doings: { beingBuilt, soldiers },
            accentOf: (building) => {
              const flourish = playing.find(({ effect }) => effect === building);
              return flourish && springingUp(flourish.share);
            },
          });
          for (const { effect, age } of playing)
            paintConfetti(pen, buildingArea(print.composition, effect), age);
          return playing.length > 0 ? 'busy' : 'ambient';
        }}
      />
      {guests?.scene(print.composition.haunts, print.zoom)}
    </>
  );
}
