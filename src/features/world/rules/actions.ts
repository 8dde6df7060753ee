import type { Side } from '@/core/battles';
import type { Resources } from '@/core/resources';
import type { Day } from '@/core/time/calendar';
import type { Muster, Troops } from '@/core/troops';

export interface MarchOrder {
  readonly target: string;
  readonly soldiers: Muster;
  readonly commander?: string;
}

type PlainAction =
  /** Turns a march back on its way out, or ends its gathering with what it has. */
  | { readonly type: 'recall'; readonly march: number }
  | { readonly type: 'sendGift'; readonly neighbour: string }
  | { readonly type: 'releaseAlly'; readonly neighbour: string }
  | { readonly type: 'dismissReport'; readonly report: number }
  | { readonly type: 'dismissAllReports' }
  | { readonly type: 'dismissEnding' }
  | { readonly type: 'finishTutorial' }
  | { readonly type: 'reset' };

export type PlayerAction =
  | PlainAction
  | ({ readonly type: 'send' } & MarchOrder)
  /** The Circle's garrison as it should be, not the change. */
  | { readonly type: 'setLent'; readonly soldiers: Muster };

export interface Depart {
  readonly type: 'depart';
  readonly target: string;
  readonly commander?: string;
  /** Already taken from the army. */
  readonly troops: Troops;
  readonly timePerCell: number;
  readonly today: Day;
}

/** What a raid finds. */
export interface HomeFront {
  readonly defender: Side;
  readonly wallPercent: number;
  readonly stock: Resources;
}

export type WorldAction =
  | PlainAction
  | Depart
  | { readonly type: 'arrive'; readonly march: number; readonly isHungry: boolean }
  | { readonly type: 'comeHome'; readonly march: number }
  | { readonly type: 'disband'; readonly march: number }
  | { readonly type: 'hurry'; readonly march: number; readonly by: number }
  | { readonly type: 'meetRaid'; readonly home: HomeFront }
  | { readonly type: 'gorynychReturns' }
  | { readonly type: 'grantCommander'; readonly commander: string; readonly percent: number };
