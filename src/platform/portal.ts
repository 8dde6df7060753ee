export interface Ads {
  /** Settles when the ad has closed. */
  readonly showInterstitial: () => Promise<void>;
  /** Settles with whether the reward was earned. */
  readonly showRewarded: () => Promise<boolean>;
}

/** The site that hosts the game, as far as the game needs to know it. */
export interface Portal {
  /** The locale that the portal asks for, if it has a say. */
  readonly locale: () => string | undefined;
  /** The stand-alone game has none. */
  readonly ads?: Ads;
}

export const standAlonePortal: Portal = { locale: () => undefined };
