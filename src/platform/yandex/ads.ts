import { SECOND } from '@/core/time/units';
import type { Ads } from '../portal';
import type { Pauses } from '../portalPauses';
import type { AdCallbacks, Sdk } from './sdk';

/** An ad that has not opened by then is given up. One that has opened may run for any time. */
const OPENING_TIME = 5 * SECOND;

/** The reward may be reported after the closing. */
const REWARD_GRACE = SECOND;

interface Showing {
  readonly request: (callbacks: AdCallbacks) => void;
  /** Left out for an ad with no reward. */
  readonly onEarned?: () => void;
}

/** Runs one ad, whatever callbacks come and in whatever order, and says if a reward was earned. */
function runAd(pauses: Pauses, { request, onEarned }: Showing): Promise<boolean> {
  return new Promise((resolve) => {
    let isEarned = false;
    let isOver = false;
    let release = pauses.hold('ad', stopWaiting);
    const opening = setTimeout(stopWaiting, OPENING_TIME);

    function stopWaiting(): void {
      clearTimeout(opening);
      release();
      resolve(isEarned);
    }

    function end(grace: number): void {
      isOver = true;
      clearTimeout(opening);
      if (grace > 0 && onEarned && !isEarned) setTimeout(stopWaiting, grace);
      else stopWaiting();
    }

    function onOpen(): void {
      if (isOver) return;
      clearTimeout(opening);
      // An ad that was given up may open after all, and then it needs its pause again.
      const releaseEarlier = release;
      release = pauses.hold('ad', stopWaiting);
      releaseEarlier();
    }

    function onRewarded(): void {
      if (isEarned) return;
      isEarned = true;
      onEarned?.();
      if (isOver) stopWaiting();
    }

    const onError = (): void => end(0);
    try {
      request({
        onOpen,
        onRewarded,
        onClose: () => end(REWARD_GRACE),
        onError,
        onOffline: onError,
      });
    } catch {
      onError();
    }
  });
}

export function createAds({ adv }: Sdk, pauses: Pauses, isReady: () => boolean): Ads {
  const show = async (showing: Showing): Promise<boolean> =>
    isReady() && !pauses.reasons.getState().includes('ad') && runAd(pauses, showing);
  return {
    showInterstitial: async () => {
      await show({ request: (callbacks) => adv.showFullscreenAdv({ callbacks }) });
    },
    showRewarded: (onEarned = () => undefined) =>
      show({ request: (callbacks) => adv.showRewardedVideo({ callbacks }), onEarned }),
  };
}
