import { sum } from '@/core/collections';
import { PAID_PACK_COINS, PAID_PACK_IDS } from '../content/packs';
import { MOST, type Purchases, type Receipt } from './state';

export const purchasesOf = ({ receipts, olderPacks }: Purchases): Purchases => ({
  receipts,
  olderPacks,
});

export const purchasesFrom = (receipts: Receipt[]): Purchases => ({
  receipts,
  olderPacks: { before: 0, packs: {} },
});

/** All the coins that these purchases have given. */
export const paidCoins = ({ receipts, olderPacks }: Purchases): number =>
  sum(
    PAID_PACK_IDS.map((pack) => {
      const recent = receipts.filter(({ product }) => product === pack).length;
      return PAID_PACK_COINS[pack] * (recent + (olderPacks.packs[pack] ?? 0));
    }),
  );

/** The moment for a new purchase: after all that are known, even if the clock is wrong. */
export const nextOrderAt = ({ receipts, olderPacks }: Purchases, now: number): number =>
  Math.max(now, olderPacks.before, ...receipts.map(({ at }) => at + 1));

function countedBefore({ receipts, olderPacks }: Purchases, before: number): Purchases {
  const packs = { ...olderPacks.packs };
  for (const { product, at } of receipts) {
    if (at < before) packs[product] = (packs[product] ?? 0) + 1;
  }
  return { receipts: receipts.filter(({ at }) => at >= before), olderPacks: { before, packs } };
}

function withinBounds(purchases: Purchases): Purchases {
  const spare = purchases.receipts.toSorted((one, other) => other.at - one.at)[MOST.receipts];
  return spare ? countedBefore(purchases, spare.at + 1) : purchases;
}

/**
 * The purchases of two games, with none counted twice. Recent ones are told apart by their tokens.
 * Older ones may be the same in both games, so the larger count stands, never the sum.
 */
export function joinPurchases(ours: Purchases, theirs: Purchases): Purchases {
  const before = Math.max(ours.olderPacks.before, theirs.olderPacks.before);
  const latest = new Map(
    [...ours.receipts, ...theirs.receipts]
      .toSorted((one, other) => one.at - other.at)
      .map((receipt) => [receipt.token, receipt]),
  );
  // A payment that came back without its moment has been given a different one in each game.
  const olderIn = ({ receipts, olderPacks }: Purchases): Purchases['olderPacks']['packs'] => {
    const dated = receipts.map((receipt) => latest.get(receipt.token) ?? receipt);
    return countedBefore({ receipts: dated, olderPacks }, before).olderPacks.packs;
  };
  const packs = olderIn(ours);
  for (const [pack, count] of Object.entries(olderIn(theirs))) {
    packs[pack] = Math.max(packs[pack] ?? 0, count);
  }
  const receipts = [...latest.values()].filter(({ at }) => at >= before);
  return withinBounds({ receipts, olderPacks: { before, packs } });
}
