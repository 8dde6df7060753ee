import { type Bundle, ITEM_IDS, type ItemId } from '@/core/items';

export interface Amount {
  readonly item: ItemId;
  readonly count: number;
}

/** What there is to show of a bundle, in a steady order: no zeros, and no ids from another release. */
export const itemsIn = (bundle: Bundle): Amount[] =>
  ITEM_IDS.map((item) => ({ item, count: bundle[item] ?? 0 })).filter(({ count }) => count > 0);
