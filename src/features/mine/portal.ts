import type { Account, Ads, Offer, Standing } from '@/platform/portal';

export interface Till {
  readonly offers: () => Promise<readonly Offer[]>;
  /** Whether it was paid for. By then its coins are in the mine. */
  readonly buy: (product: string) => Promise<boolean>;
}

/** What a portal adds to the mine's shop and board. */
export interface MinePortal {
  readonly ads: Ads;
  readonly till: Till;
  readonly account: Account;
  readonly standings: () => Promise<readonly Standing[]>;
}
