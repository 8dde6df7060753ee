import type { ResourceId } from '@/core/resources';

/** Why the player can't get on with an errand at this moment. */
export type Obstacle =
  | { readonly kind: 'underWay'; readonly until: number }
  | { readonly kind: ResourceId | 'mineCoins' | 'fishingCoins'; readonly missing: number }
  | {
      readonly kind:
        | 'people'
        | 'housing'
        | 'crowded'
        | 'soldiers'
        | 'engines'
        | 'riders'
        | 'storehouse'
        | 'chest';
    };
