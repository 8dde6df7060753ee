import type { SdkPurchase } from '../sdk';

export interface FakeUser {
  /** Empty for one who hides it. */
  name: string;
  /** As JSON, so that nothing is shared with the game by reference. */
  data: string;
  purchases: SdkPurchase[];
  score?: number;
}

/** What the portal keeps between visits and across devices. It is plain JSON. */
export interface FakeServer {
  readonly users: Record<string, FakeUser>;
  /** Prices by product id. */
  catalogue: Record<string, number>;
  currency: string;
  boards: string[];
  purchasesMade: number;
}

export const createFakeServer = (): FakeServer => ({
  users: {},
  catalogue: { coins_purse: 29, coins_chest: 89, coins_hoard: 199 },
  currency: 'TST',
  boards: ['mineTopLevel'],
  purchasesMade: 0,
});

export const userOf = (server: FakeServer, id: string): FakeUser =>
  (server.users[id] ??= { name: id, data: '{}', purchases: [] });
