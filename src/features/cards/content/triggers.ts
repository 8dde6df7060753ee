import type { Entry } from './entries';

/** What relics, talents and enemies' traits can answer to in a fight. */
export type Occasion =
  | 'start'
  | 'anyCard'
  | 'quickCard'
  | 'slowCard'
  | 'wait'
  | 'parry'
  | 'lateLanding'
  | 'fizzle'
  | 'stagger'
  | 'shuffle'
  | 'overflow'
  | 'heroHit'
  | 'heroUnhurt'
  | 'heroHalf'
  | 'enemyHit'
  | 'enemyHalf'
  | 'enemyDeath'
  | 'ownDeath';

/**
 * For the hero, `chosen` is the enemy that the occasion is about; for an enemy it is the hero.
 * A trigger gives exactly its numbers, whatever the statuses.
 */
export type Trigger = { readonly entries: readonly Entry[] } & (
  | { readonly on: 'pulse'; readonly every: number; readonly from?: number }
  | { readonly on: 'anyCard' | 'quickCard' | 'lateLanding'; readonly nth: number }
  | { readonly on: Occasion; readonly once?: boolean }
);
