import type { Sdk, SdkEntry, SdkPlayer } from '../sdk';
import { type FakeServer, userOf } from './server';
import { never, type Wire } from './wire';

const MOST_BYTES = 204_800;
const FLUSH_DELAY = 200;
const COIN = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="purple"/></svg>`;

/** One page's line to the server. */
export interface Line {
  readonly server: FakeServer;
  readonly wire: Wire;
  readonly player: () => string;
}

const isSignedIn = (player: string): boolean => !player.startsWith('guest');

/** Gives players that, like the real ones, remember what they read, and drop a write for a newer. */
export function fakePlayers({ server, wire, player }: Line): () => SdkPlayer {
  let waitingWrite: object | undefined;
  return () => {
    const id = player();
    let known: string | undefined;
    return {
      getUniqueID: () => id,
      isAuthorized: () => isSignedIn(id),
      getData: () =>
        wire.send('getData', () => {
          known ??= userOf(server, id).data;
          return JSON.parse(known) as Record<string, unknown>;
        }),
      setData: (data, flush) =>
        wire.send('setData', async () => {
          const text = JSON.stringify(data);
          if (new TextEncoder().encode(text).length > MOST_BYTES) wire.breach('Too much data');
          if (text === known) throw new Error('The data does not differ from the previous ones.');
          known = text;
          if (!flush) return;
          if (waitingWrite) wire.breaches.push('A write cancels the one before it');
          const write = (waitingWrite = {});
          await new Promise((resolve) => setTimeout(resolve, FLUSH_DELAY));
          if (waitingWrite !== write) return never;
          waitingWrite = undefined;
          userOf(server, id).data = text;
        }),
    };
  };
}

export function fakeLeaderboards({ server, wire, player }: Line): Sdk['leaderboards'] {
  function entriesOf(board: string): (SdkEntry & { readonly id: string })[] {
    if (!server.boards.includes(board)) throw new Error('404');
    return Object.entries(server.users)
      .flatMap(([id, { name, score }]) => (score === undefined ? [] : { id, name, score }))
      .toSorted((one, other) => other.score - one.score)
      .map(({ id, name, score }, index) => ({
        id,
        score,
        rank: index + 1,
        player: { publicName: name },
      }));
  }

  function ownEntry(board: string): SdkEntry | undefined {
    if (!isSignedIn(player())) wire.breach('A guest has no place on a board');
    return entriesOf(board).find(({ id }) => id === player());
  }

  return {
    setScore: (board, score) =>
      wire.send('setScore', () => {
        ownEntry(board);
        userOf(server, player()).score = score;
      }),
    getPlayerEntry: (board) =>
      wire.send('getPlayerEntry', () => {
        const entry = ownEntry(board);
        if (entry) return entry;
        throw Object.assign(new Error('No entry'), { code: 'LEADERBOARD_PLAYER_NOT_PRESENT' });
      }),
    getEntries: (board, { quantityTop, quantityAround, includeUser }) =>
      wire.send('getEntries', () => {
        if (quantityTop > 20 || quantityAround > 10) wire.breach('Too many entries');
        const userRank = (includeUser && ownEntry(board)?.rank) || 0;
        const isNear = (rank: number): boolean =>
          userRank > 0 && Math.abs(rank - userRank) <= quantityAround;
        const entries = entriesOf(board).filter(({ rank }) => rank <= quantityTop || isNear(rank));
        return { entries, userRank };
      }),
  };
}

export function fakePayments({ server, wire, player }: Line): Sdk['payments'] {
  return {
    getCatalog: () =>
      wire.send('getCatalog', () =>
        Object.entries(server.catalogue).map(([id, price]) => ({
          id,
          priceValue: String(price),
          priceCurrencyCode: server.currency,
          getPriceCurrencyImage: () => `data:image/svg+xml,${encodeURIComponent(COIN)}`,
        })),
      ),
    purchase: ({ id, developerPayload }) =>
      wire.send('purchase', () => {
        if (!(id in server.catalogue)) throw new Error('There is no such product');
        const purchaseToken = `token-${++server.purchasesMade}`;
        const purchase = { productID: id, purchaseToken, developerPayload };
        userOf(server, player()).purchases.push(purchase);
        return purchase;
      }),
    getPurchases: () => wire.send('getPurchases', () => [...userOf(server, player()).purchases]),
    consumePurchase: (token) =>
      wire.send('consumePurchase', () => {
        const user = userOf(server, player());
        user.purchases = user.purchases.filter(({ purchaseToken }) => purchaseToken !== token);
      }),
  };
}
