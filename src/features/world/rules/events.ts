import type { BattleResult } from '@/core/battles';
import type { Resources } from '@/core/resources';
import type { Troops } from '@/core/troops';
import type { Mark } from './state';

interface OfMarch {
  readonly id: number;
  readonly target: Mark;
}

export type WorldEvent =
  | ({ readonly type: 'marchStarted'; readonly sent: Troops } & OfMarch)
  | ({
      readonly type: 'battleResolved';
      readonly victory: boolean;
      readonly battle: BattleResult;
    } & OfMarch)
  /** `mannedShare` is how much of its whole garrison the target had, from 0 to 1. */
  | ({ readonly type: 'battleWon'; readonly mannedShare: number } & OfMarch)
  | ({ readonly type: 'campBeaten' } & OfMarch)
  | ({ readonly type: 'foundEmpty' } & OfMarch)
  | ({ readonly type: 'marchRecalled' } & OfMarch)
  | ({ readonly type: 'gatheringStarted' } & OfMarch)
  | ({ readonly type: 'gatheringEnded' } & OfMarch)
  | ({
      readonly type: 'marchReturned';
      readonly victory: boolean;
      readonly targetEmpty: boolean;
      readonly sent: Troops;
      readonly survivors: Troops;
      readonly loot: Resources;
    } & OfMarch)
  | { readonly type: 'gemsBrought'; readonly gems: number }
  | { readonly type: 'raidAnnounced'; readonly from: string; readonly arrivesAt: number }
  | { readonly type: 'raidCalledOff'; readonly from: string }
  | {
      readonly type: 'raidResolved';
      readonly id: number;
      readonly repelled: boolean;
      readonly fallen: Troops;
      readonly plunder: Resources;
    }
  | { readonly type: 'giftSent'; readonly neighbour: string }
  | { readonly type: 'allyJoined'; readonly neighbour: string }
  | { readonly type: 'allyReleased'; readonly neighbour: string }
  | { readonly type: 'castleTaken'; readonly times: number }
  | { readonly type: 'gorynychReturned' }
  | { readonly type: 'worldReset' };
