import type { Bundle } from '@/core/items';
import type { Reward } from '../content/rewards';
import type { Cell, Ore } from './map/layout';
import type { Job } from './state';

export interface Drop extends Reward {
  readonly cell: Cell;
}

/** `leaving` is moving on, or the season's end. */
export type ClearedBy = 'time' | 'hurry' | 'drill' | 'tnt' | 'leaving';

/** `sweep` is moving on, or a drop that a save had on an impossible cell. */
export type CollectedBy = 'player' | 'worker' | 'sweep';

export type MineEvent =
  /** `items` are the gems that the unspent `coins` became, and the uncollected drops. */
  | {
      readonly type: 'seasonEnded';
      readonly season: number;
      readonly depth: number;
      readonly coins: number;
      readonly items: Bundle;
    }
  | { readonly type: 'arenaEntered'; readonly arena: number }
  | { readonly type: 'arenaCompleted'; readonly arena: number }
  | { readonly type: 'depthReached'; readonly depth: number; readonly totalDepth: number }
  | { readonly type: 'workerBought'; readonly worker: number; readonly cell: Cell }
  | {
      readonly type: 'workerUpgraded';
      readonly worker: number;
      readonly cell: Cell;
      readonly level: number;
    }
  | {
      readonly type: 'workerMoved';
      readonly worker: number;
      readonly from: Cell;
      readonly to: Cell;
    }
  | { readonly type: 'jobStarted'; readonly job: Job; readonly ore: Ore }
  | { readonly type: 'jobShortened'; readonly job: Job }
  | {
      readonly type: 'oreCleared';
      readonly ore: Ore;
      readonly by: ClearedBy;
      readonly drops: readonly Drop[];
    }
  | { readonly type: 'tntExploded'; readonly cell: Cell }
  | { readonly type: 'veinGrewBack' }
  | { readonly type: 'dropCollected'; readonly drop: Drop; readonly by: CollectedBy }
  | { readonly type: 'planMade'; readonly target: string }
  | { readonly type: 'planCancelled'; readonly target: string }
  | {
      readonly type: 'coinsReceived';
      readonly amount: number;
      readonly from: 'dailyPack' | 'gemPack' | 'adPack' | 'paidPack' | 'outside';
    };
