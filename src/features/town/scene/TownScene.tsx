import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useCamera } from '@/stage';
import { Sprites, useAtlas } from '@/stage/scene';
import type { BuildingId } from '../content/buildings';
import type { PlaceId } from '../places';
import type { Town } from '../store';
import { paintCast } from './paintCast';
import { printFor } from './prints';

interface TownSceneProps {
  /** The place under the pointer or in focus. */
  readonly lit: PlaceId | BuildingId | undefined;
  readonly town?: Town;
}

export function TownScene({ lit }: TownSceneProps): ReactNode {
  const print = useStore(useCamera().store, ({ viewport }) => printFor(viewport));
  const land = useAtlas(print.land, print.zoom);
  const sprites = useAtlas(print.sprites, print.zoom);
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
          paintCast(pen, print.roles, { seconds: ambient, lit });
          return 'ambient';
        }}
      />
    </>
  );
}
