import type { ReactNode } from 'react';
import type { Composition } from './art/layout/composition';

type Haunts = Composition['haunts'];

/** Whoever another feature settles in the picture: their sprites, and the buttons over them. */
export interface Guests {
  readonly scene: (haunts: Haunts, zoom: number) => ReactNode;
  readonly pins: (haunts: Haunts) => ReactNode;
}
