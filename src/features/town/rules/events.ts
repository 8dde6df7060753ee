import type { Resources } from '@/core/resources';
import type { BuildingId } from '../content/buildings';

export type TownEvent =
  | { readonly type: 'buildingOrdered'; readonly building: BuildingId; readonly level: number }
  | { readonly type: 'buildingFinished'; readonly building: BuildingId; readonly level: number }
  /** The price is back in the storehouse. The blueprint is for the inventory to take back. */
  | {
      readonly type: 'orderCancelled';
      readonly building: string;
      readonly blueprint: string | null;
    }
  | { readonly type: 'exchanged'; readonly gave: Resources; readonly got: Resources }
  | { readonly type: 'credited'; readonly resources: Resources }
  | { readonly type: 'hungerStarted' }
  | { readonly type: 'hungerEnded' }
  | { readonly type: 'townReset' };
