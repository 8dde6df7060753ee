import type { MoveId } from '../../content/enemies/moves';
import type { StatusId } from '../../content/entries';
import type { CardCopy } from '../copies';
import type { Fight, Power } from './state';

/** The fighter that an event changed, and what it was left with. */
interface Vitals {
  readonly who: number;
  readonly hp: number;
  readonly block: number;
}

export type Happening =
  | {
      readonly type: 'cardPlayed';
      readonly card: CardCopy;
      readonly slot: number;
      readonly target: number | null;
    }
  | { readonly type: 'waited' }
  | { readonly type: 'cardShifted'; readonly from: number; readonly to: number }
  | { readonly type: 'secondPassed' }
  /** What the card does follows. `parried` lists the enemies that it caught acting. */
  | {
      readonly type: 'cardLanded';
      readonly card: CardCopy;
      readonly target: number | null;
      readonly playedAt: number;
      readonly measured: number;
      readonly parried: readonly number[];
    }
  | { readonly type: 'cardFizzled'; readonly card: CardCopy; readonly target: number | null }
  | { readonly type: 'cardPiled'; readonly card: CardCopy; readonly pile: 'discard' | 'exhaust' }
  /** With no slot, the hand was full and the card went to the discard pile. */
  | { readonly type: 'cardDrawn'; readonly card: CardCopy; readonly slot: number | null }
  | { readonly type: 'reshuffled' }
  /** What the move does follows. `step` is its number in the enemy's life. */
  | {
      readonly type: 'enemyActed';
      readonly who: number;
      readonly step: number;
      readonly move: MoveId;
      readonly targets: readonly number[];
    }
  | { readonly type: 'stepSkipped'; readonly who: number; readonly move: MoveId }
  | { readonly type: 'triggered'; readonly power: Power }
  /** One hit: `amount` is `blocked` plus the damage that got through. */
  | (Vitals & {
      readonly type: 'damaged';
      readonly by: number;
      readonly amount: number;
      readonly blocked: number;
    })
  | (Vitals & {
      readonly type: 'blockGained' | 'blockDecayed' | 'blockShattered' | 'healed' | 'bled';
      readonly amount: number;
    })
  | {
      readonly type: 'statusGained' | 'statusDecayed';
      readonly who: number;
      readonly status: StatusId;
      readonly amount: number;
      readonly stacks: number;
    }
  | { readonly type: 'cleansed'; readonly who: number }
  | {
      readonly type: 'staggered';
      readonly who: number;
      readonly seconds: number;
      readonly resisted: number;
    }
  | { readonly type: 'hastened'; readonly seconds: number }
  | { readonly type: 'died'; readonly who: number }
  | { readonly type: 'fightEnded'; readonly outcome: 'won' | 'lost' };

/** `fight` is the whole fight as this event leaves it, so playing back is showing each in turn. */
export type FightEvent = Happening & { readonly second: number; readonly fight: Fight };
