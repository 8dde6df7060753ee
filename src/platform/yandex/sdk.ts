/**
 * The part of the Yandex Games SDK that the game uses. The published types lack the account
 * dialog's events, and would declare a global `YaGames` in the builds that have none.
 */
export interface Sdk {
  readonly environment: { readonly i18n: { readonly lang: string } };
  readonly features: {
    readonly LoadingAPI: { ready(): void };
    readonly GameplayAPI: { start(): void; stop(): void };
  };
  readonly adv: {
    showFullscreenAdv(options: { callbacks: AdCallbacks }): void;
    showRewardedVideo(options: { callbacks: AdCallbacks }): void;
  };
  readonly auth: { openAuthDialog(): Promise<void> };
  readonly leaderboards: {
    setScore(board: string, score: number): Promise<void>;
    getPlayerEntry(board: string): Promise<SdkEntry>;
    getEntries(
      board: string,
      options: { quantityTop: number; quantityAround: number; includeUser: boolean },
    ): Promise<{ entries: readonly SdkEntry[]; userRank: number }>;
  };
  readonly payments: {
    getCatalog(): Promise<readonly SdkProduct[]>;
    purchase(options: { id: string; developerPayload: string }): Promise<SdkPurchase>;
    getPurchases(): Promise<readonly SdkPurchase[]>;
    consumePurchase(token: string): Promise<void>;
  };
  on(event: SdkEvent, listener: () => void): unknown;
  serverTime(): number;
  getPlayer(): Promise<SdkPlayer>;
  getStorage(): Promise<unknown>;
}

export type SdkEvent =
  | 'game_api_pause'
  | 'game_api_resume'
  | 'ACCOUNT_SELECTION_DIALOG_OPENED'
  | 'ACCOUNT_SELECTION_DIALOG_CLOSED';

/** No order is promised, and any of them may fail to come. */
export interface AdCallbacks {
  readonly onOpen: () => void;
  readonly onRewarded: () => void;
  readonly onClose: () => void;
  readonly onError: () => void;
  readonly onOffline: () => void;
}

export interface SdkPlayer {
  getUniqueID(): string;
  isAuthorized(): boolean;
  getData(): Promise<Readonly<Record<string, unknown>>>;
  setData(data: object, flush: boolean): Promise<void>;
}

export interface SdkEntry {
  readonly rank: number;
  readonly score: number;
  readonly player: { readonly publicName: string };
}

export interface SdkProduct {
  readonly id: string;
  readonly priceValue: string;
  readonly priceCurrencyCode: string;
  getPriceCurrencyImage(size: 'small' | 'medium' | 'svg'): string;
}

export interface SdkPurchase {
  readonly productID: string;
  readonly purchaseToken: string;
  readonly developerPayload?: string;
}
