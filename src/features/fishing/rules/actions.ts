import type { Day } from '@/core/time/calendar';
import type { LureId, LurePart, RodId, RodPart } from '../content/gear';
import type { SkinId } from '../content/skins';
import type { TimeOfDay } from '../content/sky';
import type { WaterId } from '../content/waters';
import type { Fish } from './fish';
import type { FishingState } from './state';

export interface Landing {
  readonly fish: Fish;
  readonly power: number;
  /** The line never went into the red. */
  readonly flawless: boolean;
}

export type FishingAction =
  | { readonly type: 'land'; readonly landing: Landing }
  | { readonly type: 'endEmptyCast'; readonly hadFish: boolean }
  | { readonly type: 'passTime'; readonly duration: number }
  | { readonly type: 'restUntilDawn' }
  | { readonly type: 'keepCatch' }
  | { readonly type: 'doubleCatch'; readonly by: 'charm' | 'ad' }
  | { readonly type: 'closeCard' }
  | { readonly type: 'buyRod' | 'equipRod'; readonly rod: RodId }
  | { readonly type: 'upgradeRod'; readonly rod: RodId; readonly part: RodPart }
  | { readonly type: 'buyLure' | 'equipLure'; readonly lure: LureId }
  | { readonly type: 'upgradeLure'; readonly lure: LureId; readonly part: LurePart }
  | { readonly type: 'buyLantern' }
  | { readonly type: 'buySkin' | 'wearSkin'; readonly skin: SkinId }
  | { readonly type: 'unlockWater' | 'travel' | 'claimPage'; readonly water: WaterId }
  | { readonly type: 'buySlot' }
  | { readonly type: 'releaseFish'; readonly id: number }
  | { readonly type: 'checkIn' | 'claimOverdueQuests' }
  | { readonly type: 'claimQuest'; readonly index: number }
  | { readonly type: 'addBait' }
  | { readonly type: 'setAssist'; readonly on: boolean }
  | { readonly type: 'reset' }
  | { readonly type: 'grantCoins'; readonly coins: number }
  | { readonly type: 'skipTo'; readonly time: TimeOfDay }
  | { readonly type: 'force'; readonly forced: Partial<FishingState['forced']> };

type OnePerType<Action extends { type: string }> = Action extends unknown
  ? { [Type in Action['type']]: Omit<Action, 'type'> & { readonly type: Type } }[Action['type']]
  : never;

/** The store stamps each action with the device's date, which daily things follow. */
export type DatedAction = OnePerType<FishingAction> & { readonly today: Day };
