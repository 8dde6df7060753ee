import type { Entry } from '../entries';
import type { Trigger } from '../triggers';
import type { MoveId } from './moves';

/** `weakest` is the other enemy with the lowest share of HP. Positions count from 1, left to right. */
export type MoveTarget = 'self' | 'player' | 'others' | 'weakest' | { readonly position: number };

export interface Move {
  readonly name: MoveId;
  readonly target: MoveTarget;
  /** Instant actions, then effects. */
  readonly entries: readonly Entry[];
  /** Runs at the same moment if there is no target. */
  readonly fallback?: Move;
}

export interface Step extends Move {
  /** Seconds since the step before. */
  readonly wait: number;
}

export interface Enemy {
  readonly hp: number;
  readonly pattern: readonly [Step, ...Step[]];
  readonly trait?: Trigger;
  /** Resistance to Stagger that never wears off. */
  readonly resistance?: number;
}

export const atHero = (name: MoveId, ...entries: Entry[]): Move => ({
  name,
  target: 'player',
  entries,
});

export const onSelf = (name: MoveId, ...entries: Entry[]): Move => ({
  name,
  target: 'self',
  entries,
});

export const after = (wait: number, move: Move): Step => ({ ...move, wait });
