import type { BadAmount } from '@/core/resources';

export type WorldRefusal =
  | BadAmount
  /** Never there, or a point that has expired or run out. */
  | { readonly code: 'noSuchTarget' }
  | { readonly code: 'campBroken' | 'castleEmpty'; readonly until: number }
  | { readonly code: 'targetIsAlly' }
  | { readonly code: 'pointOccupied' }
  | { readonly code: 'goneBeforeArrival' }
  | { readonly code: 'tooManyMarches'; readonly most: number }
  | { readonly code: 'noSuchCommander' }
  | { readonly code: 'commanderAway' }
  | { readonly code: 'noSuchMarch' }
  | { readonly code: 'alreadyReturning' }
  | { readonly code: 'notOnTheRoad' }
  | { readonly code: 'giftTooSoon'; readonly until: number }
  | { readonly code: 'circleFull'; readonly most: number }
  | { readonly code: 'notAnAlly' }
  | { readonly code: 'noRoomInCircle'; readonly room: number };
