import type { Battles } from '@/core/battles';
import type { Turn } from '@/core/reducer';
import type { WorldEvent } from './events';
import type { WorldMap } from './map/places';

/** What the world's rules know besides their state. */
export interface Setting {
  readonly map: WorldMap;
  readonly now: number;
}

export interface WorldTurn extends Setting, Turn<WorldEvent> {
  readonly battles: Battles;
}
