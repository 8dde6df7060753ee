import type { TroopId, Troops } from '@/core/troops';

export type ArmyEvent =
  | { readonly type: 'recruited'; readonly troop: TroopId; readonly count: number }
  | { readonly type: 'trained'; readonly troop: TroopId; readonly count: number }
  | { readonly type: 'trainingCancelled'; readonly troop: TroopId; readonly count: number }
  | { readonly type: 'garrisonChanged'; readonly garrison: Troops }
  | { readonly type: 'dismissed'; readonly count: number }
  | { readonly type: 'fell'; readonly count: number }
  | { readonly type: 'armyReset'; readonly count: number };
