import type { NotEnoughItems } from '@/core/items';
import { refuse, type Result } from '@/core/result';
import { createActions, createModel, type Model } from '@/core/runtime/model';
import type { Runtime } from '@/core/runtime/runtime';
import type { Ads } from '@/platform/portal';
import { type AdBreaks, createAdBreaks } from './adBreaks';
import { type Angler, createAngler } from './angler';
import { SKIN_PRICES } from './content/skins';
import type { FishingAction } from './rules/actions';
import { hasFishOn } from './rules/cast/state';
import type { FishingEvent } from './rules/events';
import { reduceFishing } from './rules/reducer';
import type { FishingRefusal } from './rules/refusals';
import { fishingSection, type FishingState } from './rules/state';

interface FishingNeeds {
  readonly gems: () => number;
  readonly spendGems: (gems: number) => Result<NotEnoughItems>;
  readonly ads: Ads | undefined;
  /** False if no backup could be stored. */
  readonly backUp: () => boolean;
}

export interface Fishing extends Model<FishingState, FishingAction, FishingEvent, FishingRefusal> {
  readonly angler: Angler;
  readonly gems: () => number;
  /** Resets fishing after a backup. False, with nothing changed, if there is no room for one. */
  readonly startOver: () => boolean;
  /** Only on a portal. Without ads, charms double a catch. */
  readonly adBreaks: AdBreaks | undefined;
}

export function createFishing(
  runtime: Runtime,
  { gems, spendGems, ads, backUp }: FishingNeeds,
): Fishing {
  const model = createModel(runtime, fishingSection, reduceFishing);

  const actions = createActions(runtime, (action: FishingAction): Result<FishingRefusal> => {
    if (action.type === 'travel' && hasFishOn(angler.store.getState()))
      return refuse({ code: 'fishOn' });
    const result = model.dispatch({ ...action, today: runtime.today() });
    if (!result.ok || action.type !== 'buySkin') return result;
    const { currency, amount } = SKIN_PRICES[action.skin];
    return currency === 'gems' ? spendGems(amount) : result;
  });

  const angler: Angler = createAngler({ ...model, ...actions });
  const startOver = (): boolean => backUp() && actions.dispatch({ type: 'reset' }).ok;
  return {
    ...model,
    ...actions,
    angler,
    gems,
    startOver,
    adBreaks: ads && createAdBreaks(ads, runtime.now),
  };
}
