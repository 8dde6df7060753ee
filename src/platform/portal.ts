import type { Events } from '@/core/events';
import type { ReadonlyStore } from '@/core/store';
import type { DeviceClock } from '@/core/time/deviceClock';

export interface Ads {
  /** Settles when the ad has closed. */
  readonly showInterstitial: () => Promise<void>;
  /**
   * Settles, once the ad has closed, with whether the reward was earned. `onEarned` comes once, at
   * the very moment: that may be under the ad, which the player may never return from, or late.
   */
  readonly showRewarded: (onEarned?: () => void) => Promise<boolean>;
}

export interface Marks {
  /** The first controls are on the screen. */
  readonly ready: () => void;
  readonly setPlaying: (isPlaying: boolean) => void;
}

/** Around a sign-in, the portal may have the player choose between the guest's save and the account's. */
export type AccountEvent =
  { readonly type: 'signedIn' } | { readonly type: 'choosing' } | { readonly type: 'chosen' };

export interface Account {
  readonly isSignedIn: ReadonlyStore<boolean>;
  /** Only a button may ask. Settles when the portal's dialog has closed, whatever was done in it. */
  readonly signIn: () => Promise<void>;
  readonly events: Events<AccountEvent>;
}

export interface Standing {
  readonly rank: number;
  /** Empty for a player who hides it. */
  readonly name: string;
  readonly score: number;
  readonly isOwn: boolean;
}

export interface Leaderboard {
  /** The best players, and those around this one. */
  readonly standings: () => Promise<readonly Standing[]>;
  /** Needs a signed-in player. A better score of theirs stays. */
  readonly post: (score: number) => Promise<void>;
}

export interface Offer {
  readonly product: string;
  readonly price: string;
  readonly currency: string;
  readonly currencyPicture: string;
}

export interface Purchase {
  readonly product: string;
  readonly token: string;
  /** As it was given to `buy`. Missing if the portal has not kept it. */
  readonly orderedAt: number | undefined;
}

export interface Payments {
  readonly offers: () => Promise<readonly Offer[]>;
  /**
   * It takes as long as the player does, and may never settle. `onAbandoned` comes if the player is
   * back in the game with no answer given.
   */
  readonly buy: (product: string, orderedAt: number, onAbandoned?: () => void) => Promise<Purchase>;
  /** All that has been paid for and not consumed. */
  readonly unconsumed: () => Promise<readonly Purchase[]>;
  readonly consume: (token: string) => Promise<void>;
}

export interface Cloud {
  /** Asks the server anew. `record` is missing if nothing was ever written. */
  readonly read: () => Promise<{ readonly player: string; readonly record: unknown }>;
  readonly fits: (record: object) => boolean;
  /** Settles when the server has it. It is refused unless this same player's record has been read. */
  readonly write: (record: object) => Promise<void>;
}

/** All that a portal offers. Whatever asks its server rejects on a fault or after a time limit. */
export interface PortalServices {
  readonly clock: DeviceClock;
  readonly marks: Marks;
  readonly ads: Ads;
  readonly account: Account;
  readonly leaderboard: Leaderboard;
  readonly payments: Payments;
  readonly cloud: Cloud;
}

/** The site that hosts the game, as far as the game needs to know it. Stand-alone, it offers nothing. */
export interface Portal extends Partial<PortalServices> {
  /** The locale that the portal asks for, if it has a say. */
  readonly locale: () => string | undefined;
}

export const standAlonePortal: Portal = { locale: () => undefined };
