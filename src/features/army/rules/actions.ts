import type { Muster, TroopId, Troops } from '@/core/troops';
import type { Detachment } from './state';

interface Recruit {
  readonly type: 'recruit';
  readonly troop: TroopId;
  readonly count: number;
}

type PlainAction =
  /** Refunds all of this type who are not yet trained. */
  | { readonly type: 'cancelTraining'; readonly troop: TroopId }
  /** The garrison as it should be, not the change. */
  | { readonly type: 'setGarrison'; readonly soldiers: Muster }
  /** Free soldiers become civilians again, who eat less. */
  | { readonly type: 'dismiss'; readonly soldiers: Muster };

export type PlayerAction = Recruit | PlainAction;

/** How fast each type's building trains, in percent. The town knows it, and the store asks. */
interface Paced {
  readonly speeds: Troops;
}

export type ArmyAction =
  | PlainAction
  | (Recruit & Paced)
  | ({ readonly type: 'advance' } & Paced)
  | ({ readonly type: 'hurry'; readonly troop: TroopId; readonly by: number } & Paced)
  | { readonly type: 'take'; readonly id: number; readonly soldiers: Muster }
  | { readonly type: 'post'; readonly id: number; readonly post: Detachment['post'] }
  | { readonly type: 'bury'; readonly from: number | 'garrison'; readonly fallen: Troops }
  | { readonly type: 'bringHome'; readonly id: number; readonly survivors: Muster }
  | { readonly type: 'setLent'; readonly soldiers: Muster }
  | { readonly type: 'reset' };
