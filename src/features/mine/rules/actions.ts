import type { Day } from '@/core/time/calendar';
import type { GemPackId } from '../content/packs';
import type { Cell } from './map/layout';
import type { Camera, Purchases } from './state';

/** `object` is an object's id, and `worker` an index in the season's workers. */
export type PlayerAction =
  /** Starts a season, unless one is running. */
  | { readonly type: 'enter' }
  /** The player has seen the jobs finished so far. It does nothing if there are more than `seen`. */
  | { readonly type: 'look'; readonly seen?: number }
  /** The player was watching until `at`, and has missed only what came later. */
  | { readonly type: 'lookAway'; readonly at: number }
  /** Sends the best free worker now. */
  | { readonly type: 'dig'; readonly object: string }
  /** Queues the quickest route to any ore, in reach or not. */
  | { readonly type: 'plan'; readonly object: string }
  /** Drops the plan with this target, or all plans. Running jobs go on. */
  | { readonly type: 'cancelPlan'; readonly object?: string }
  | { readonly type: 'hurry'; readonly object: string }
  | { readonly type: 'useShovel'; readonly object: string }
  | { readonly type: 'useDrill'; readonly object: string }
  | { readonly type: 'useTnt'; readonly cell: Cell }
  | { readonly type: 'collect'; readonly cell: Cell }
  | { readonly type: 'collectAll' }
  | { readonly type: 'buyWorker' }
  | { readonly type: 'upgradeWorker'; readonly worker: number }
  /** Goes on digging in a completed arena. */
  | { readonly type: 'stay' }
  | { readonly type: 'moveOn' }
  | { readonly type: 'claimDailyPack' }
  /** The player has watched an ad for it. */
  | { readonly type: 'claimAdPack' }
  | { readonly type: 'buyPack'; readonly pack: GemPackId }
  | { readonly type: 'moveCamera'; readonly camera: Camera }
  | { readonly type: 'skipTutorial' }
  | { readonly type: 'dismissSummary' };

/** The store fills in the date, and adds what no player may ask for. */
export type MineAction =
  | Exclude<PlayerAction, { type: 'claimDailyPack' }>
  | { readonly type: 'claimDailyPack'; readonly today: Day }
  | { readonly type: 'earnCoins'; readonly amount: number }
  | { readonly type: 'deliverPacks'; readonly purchases: Purchases }
  | { readonly type: 'sweepStrayDrops' }
  | { readonly type: 'advance'; readonly isRanked: boolean };
