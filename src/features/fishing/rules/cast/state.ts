import type { RandomState } from '@/core/random';
import type { MoveId } from '../../content/styles';
import type { Landing } from '../actions';
import type { Fish } from '../fish';

export type Phase =
  | 'idle'
  | 'charge'
  | 'cast'
  | 'wait'
  | 'approach'
  /** A fish that only nibbled swims off, and the wait goes on. */
  | 'leave'
  | 'bite'
  | 'reel'
  | 'landing'
  | 'lost';

/** Why a fish got away. Each is something the player did, and the screen says which. */
export type Loss =
  'early' | 'late' | 'snapped' | 'snappedInRun' | 'slack' | 'tooFar' | 'outmatched';

/** A fish that has come to the hook. Times are seconds into its approach. */
export interface Visitor {
  readonly fish: Fish;
  readonly nibbles: readonly number[];
  readonly decidesAt: number;
  readonly bites: boolean;
}

export interface Fight {
  readonly fish: Fish;
  readonly force: number;
  seconds: number;
  /** In spools: 0 at the boat, 1 where the line runs out. */
  distance: number;
  tension: number;
  stamina: number;
  /** The reel's speed, as a share of its best. */
  spin: number;
  /** How near the line is to snapping, and a slack hook to falling out: at 1 it happens. */
  strain: number;
  slack: number;
  /** A boss's phase, from 0. */
  stage: number;
  /** Seconds left of a boss's break for its next phase. */
  rally: number;
  beat: number;
  move: MoveId;
  moveLength: number;
  moveLeft: number;
  /** The next move, once the fish has given it away. */
  tell: MoveId | null;
  flawless: boolean;
  /** After an interruption the fight stands still until the next press. */
  frozen: boolean;
}

export interface Cast {
  phase: Phase;
  /** Seconds in this phase. */
  age: number;
  holding: boolean;
  power: number;
  /** Seconds until a fish comes, at a bite rate of 1. */
  wait: number;
  visitor: Visitor | null;
  fight: Fight | null;
  /** Stays until the next cast, for the screen to explain. */
  loss: Loss | null;
  random: RandomState;
}

export type CastEvent =
  | {
      readonly type:
        | 'charging'
        | 'thrown'
        | 'splashed'
        | 'twitched'
        | 'noticed'
        | 'nibbled'
        | 'left'
        | 'bit'
        | 'hooked'
        | 'recalled';
    }
  | { readonly type: 'strained' | 'slackened' }
  | { readonly type: 'told'; readonly move: MoveId }
  | { readonly type: 'moved'; readonly move: MoveId; readonly after: MoveId }
  | { readonly type: 'rallied'; readonly stage: number }
  | { readonly type: 'landed'; readonly landing: Landing }
  | { readonly type: 'lost'; readonly loss: Loss };

export const IDLE_CAST: Readonly<Cast> = {
  phase: 'idle',
  age: 0,
  holding: false,
  power: 0,
  wait: 0,
  visitor: null,
  fight: null,
  loss: null,
  random: [],
};

export const hasFishOn = ({ phase }: Cast): boolean =>
  phase === 'approach' || phase === 'bite' || phase === 'reel' || phase === 'landing';

export const canRecall = ({ phase }: Cast): boolean =>
  phase === 'wait' || phase === 'approach' || phase === 'leave';
