import type { ResourceId, Resources } from '@/core/resources';
import type { BlueprintId } from '../content/balance';
import type { BuildingId } from '../content/buildings';

export interface Build {
  readonly type: 'build';
  readonly building: BuildingId;
  readonly blueprint?: BlueprintId;
}

export interface Exchange {
  readonly type: 'exchange';
  readonly give: ResourceId;
  readonly get: ResourceId;
  /** Of what is given. */
  readonly amount: number;
}

export type PlayerAction =
  | Build
  | Exchange
  /** Names the level too, so that a double tap can't cancel a second order. */
  | { readonly type: 'cancelOrder'; readonly building: string; readonly level: number }
  | { readonly type: 'reset' };

export type TownAction =
  | PlayerAction
  | { readonly type: 'advance' }
  | { readonly type: 'pay'; readonly price: Resources }
  | { readonly type: 'credit'; readonly resources: Resources }
  | { readonly type: 'setBonus'; readonly source: string; readonly perHour: Resources }
  | { readonly type: 'hurry'; readonly by: number }
  | { readonly type: 'enlist'; readonly count: number }
  | { readonly type: 'discharge'; readonly count: number }
  | { readonly type: 'loseSoldiers'; readonly count: number }
  | { readonly type: 'setSoldiers'; readonly count: number };
