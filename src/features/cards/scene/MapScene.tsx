import type { ReactNode } from 'react';
import type { HeroId, LandId, RoomType } from '../content/ids';
import type { MapSpot } from './mapLayout';

export interface MapSceneProps {
  readonly land: LandId;
  readonly hero: HeroId;
  /** `next` holds the columns that a room leads to in the row above. */
  readonly rooms: readonly (MapSpot & {
    readonly type: RoomType;
    readonly next: readonly number[];
  })[];
  /** The rooms entered so far, in order. */
  readonly path: readonly MapSpot[];
  /** Where the hero's token stands; it walks there when this changes. */
  readonly current: MapSpot | undefined;
  readonly choices: readonly MapSpot[];
  readonly selected?: MapSpot | undefined;
}

export function MapScene(_props: MapSceneProps): ReactNode {
  return null;
}
