import { isOneOf } from '@/core/collections';
import { CHEST_IDS } from '../content/objects';
import type { Drop, MineEvent } from '../rules/events';
import type { Grid } from '../rules/map/grid';
import type { Cell, Ore } from '../rules/map/layout';

/** A short animation that an event sets off. */
export type Happening =
  | { readonly type: 'jump'; readonly worker: number; readonly from: Cell; readonly to: Cell }
  | { readonly type: 'cheer'; readonly worker: number; readonly cell: Cell }
  /** `before` is the grid as it was, so that the light can spread over what is new. */
  | {
      readonly type: 'clearing';
      readonly ore: Ore;
      readonly drops: readonly Drop[];
      readonly before: Grid;
    }
  | { readonly type: 'blast'; readonly cell: Cell }
  | { readonly type: 'pickUp'; readonly drop: Drop }
  | { readonly type: 'regrowth' };

export const SECONDS: Readonly<Record<Happening['type'], number>> = {
  jump: 0.45,
  cheer: 0.9,
  clearing: 1.8,
  blast: 0.9,
  pickUp: 0.45,
  regrowth: 0.5,
};

/** How long cleared ore stays whole. A chest has to open first. */
export const secondsBeforeCrumbling = ({ kind }: Ore): number =>
  isOneOf(CHEST_IDS, kind) ? 0.8 : 0;

export function happeningOf(event: MineEvent, before: Grid): Happening | undefined {
  switch (event.type) {
    case 'workerMoved':
      return { ...event, type: 'jump' };
    case 'workerBought':
    case 'workerUpgraded':
      return { type: 'cheer', worker: event.worker, cell: event.cell };
    case 'oreCleared':
      return event.by === 'leaving'
        ? undefined
        : { type: 'clearing', ore: event.ore, drops: event.drops, before };
    case 'tntExploded':
      return { type: 'blast', cell: event.cell };
    case 'dropCollected':
      return event.by === 'sweep' ? undefined : { type: 'pickUp', drop: event.drop };
    case 'veinGrewBack':
      return { type: 'regrowth' };
    default:
      return undefined;
  }
}
