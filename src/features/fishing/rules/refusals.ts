import type { NotEnoughItems } from '@/core/items';

export type FishingRefusal =
  | NotEnoughItems
  | { readonly code: 'notEnoughCoins'; readonly missing: number }
  | {
      readonly code:
        | 'alreadyOwned'
        | 'notOwned'
        | 'topLevel'
        | 'waterLocked'
        | 'fishOn'
        | 'notNight'
        | 'noCatch'
        | 'alreadyKept'
        | 'alreadyDoubled'
        | 'noCharms'
        | 'aquariumFull'
        | 'largestAquarium'
        | 'noSuchFish'
        | 'notFinished'
        | 'alreadyClaimed';
    };
