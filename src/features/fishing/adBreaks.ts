import type { Ads } from '@/platform/portal';
import { ADS } from './content/daily';

export interface AdBreaks {
  /** Shows an interstitial if one is due. Only closing a catch card may ask. */
  readonly takeBreak: () => Promise<void>;
  /** Whether the player watched a rewarded ad to its end. */
  readonly watchRewarded: Ads['showRewarded'];
}

/** Paces a portal's ads over one visit. An ad that fails is as good as none. */
export function createAdBreaks(ads: Ads, now: () => number): AdBreaks {
  let dueAt = now() + ADS.firstAfter;
  const postpone = (): void => void (dueAt = now() + ADS.apart);
  return {
    takeBreak: async () => {
      if (now() < dueAt) return;
      postpone();
      await ads.showInterstitial().catch(console.warn);
      postpone();
    },
    watchRewarded: (onEarned) =>
      ads
        .showRewarded(onEarned)
        .catch(() => false)
        .finally(postpone),
  };
}
