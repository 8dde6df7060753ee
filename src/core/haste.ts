import type { Refusal } from './result';
import type { Actions } from './runtime/model';
import type { TroopId } from './troops';

/** Something under way in the realm. */
export type HasteTarget =
  | { readonly kind: 'building' }
  | { readonly kind: 'training'; readonly troop: TroopId }
  | { readonly kind: 'march'; readonly march: number };

/** Spends one energy to hurry something. The town, the army and the world all offer it. */
export interface Haste extends Actions<HasteTarget, Refusal> {
  readonly energy: () => number;
  readonly timeSaved: number;
}
