import type { MusterRefusal, TroopId } from '@/core/troops';

export type ArmyRefusal =
  | MusterRefusal
  /** The troop's building is not built yet. */
  | { readonly code: 'nowhereToTrain'; readonly troop: TroopId }
  | { readonly code: 'nobodyInTraining' }
  | { readonly code: 'unknownMarch' };
