import type { AchievementId } from '../content/achievements';
import type { WaterId } from '../content/waters';
import type { Fish } from './fish';

export type FishingEvent =
  | ({ readonly type: 'caught'; readonly price: number; readonly isBoss: boolean } & Fish)
  | {
      readonly type: 'doubled' | 'questClaimed' | 'overduePaid' | 'pageClaimed';
      readonly coins: number;
    }
  | {
      readonly type: 'checkedIn';
      readonly length: number;
      readonly coins: number;
      readonly shielded: boolean;
    }
  | {
      readonly type: 'bought';
      readonly what: 'rod' | 'lure' | 'upgrade' | 'lantern' | 'skin' | 'water' | 'slot';
    }
  | { readonly type: 'achieved'; readonly achievement: AchievementId }
  | { readonly type: 'pageFilled' | 'travelled'; readonly water: WaterId }
  | { readonly type: 'questDone' | 'kept' | 'released' | 'timeSkipped' | 'wasReset' };
