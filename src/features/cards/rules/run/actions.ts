import type { FightKind } from '../../content/balance';
import type { ChoiceId } from '../../content/events';
import type { HeroId, LandId, RoomType } from '../../content/ids';
import type { FightEvent } from '../fight/events';
import type { FightAction, FightRefusal } from '../fight/reducer';
import type { Ending, Gain } from './state';

/** `copy` is the id of a card in the deck, and `index` a place among what is on offer. */
export type RoadAction =
  | { readonly type: 'enterRoom'; readonly column: number }
  | { readonly type: 'leaveFight' }
  | { readonly type: 'takeCard'; readonly index: number }
  | { readonly type: 'pickCard'; readonly copy: number }
  /** Passes up a reward's cards, or a pick. */
  | { readonly type: 'skip' }
  | { readonly type: 'choose'; readonly choice: ChoiceId }
  | { readonly type: 'rest' }
  | { readonly type: 'upgradeCard'; readonly copy: number }
  | { readonly type: 'openChest' }
  | { readonly type: 'buyCard'; readonly index: number }
  | { readonly type: 'buyRelic' }
  | { readonly type: 'removeCard'; readonly copy: number }
  | { readonly type: 'enchant'; readonly index: number; readonly copy: number }
  /** Walks on from an event, a merchant, an enchanter, a campfire or an open chest. */
  | { readonly type: 'leave' }
  | { readonly type: 'goHome' }
  | { readonly type: 'pressOn' }
  | { readonly type: 'abandon' };

export type RunAction = FightAction | RoadAction;

export type RoadEvent =
  | { readonly type: 'roomEntered'; readonly room: RoomType }
  | { readonly type: 'landEntered'; readonly land: LandId }
  | { readonly type: 'gained'; readonly gain: Gain }
  | { readonly type: 'fightWon'; readonly rank: FightKind; readonly land: LandId }
  | { readonly type: 'fightLost' }
  | { readonly type: 'bossBeaten'; readonly hero: HeroId; readonly land: LandId }
  /** `spoils` is gold for the town. */
  | {
      readonly type: 'runEnded';
      readonly ending: Ending;
      readonly hero: HeroId;
      readonly spoils: number;
    };

export type RunEvent = FightEvent | RoadEvent;

export const isFightEvent = (event: RunEvent): event is FightEvent => 'fight' in event;

export type RoadRefusal =
  | { readonly code: 'notEnoughMoney'; readonly missing: number }
  | {
      readonly code:
        | 'notNow'
        | 'noPath'
        | 'notOnOffer'
        | 'unfitCard'
        | 'deckTooSmall'
        | 'deckFull'
        | 'notEnoughHp'
        | 'fullHp'
        | 'mustChoose';
    };

export type RunRefusal = FightRefusal | RoadRefusal;

export const NOT_NOW: RoadRefusal = { code: 'notNow' };
