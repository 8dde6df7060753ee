import { entriesOf } from '@/core/collections';
import type { Bundle, NotEnoughItems } from '@/core/items';
import { countOf, type InventoryState } from './state';

/** A bundle that may also name items from another release, as a saved letter can. */
export type Goods = Readonly<Partial<Record<string, number>>>;

function amountsIn<Id extends string>(goods: Partial<Record<Id, number>>): [Id, number][] {
  const amounts = entriesOf<Id, number>(goods);
  for (const [item, amount] of amounts) {
    if (!Number.isSafeInteger(amount) || amount < 0) {
      throw new RangeError(`${amount} is not an amount of ${item}`);
    }
  }
  return amounts.filter(([, amount]) => amount > 0);
}

export function addItems({ counts }: InventoryState, goods: Goods): void {
  for (const [item, amount] of amountsIn(goods)) counts[item] = (counts[item] ?? 0) + amount;
}

export function shortfall(state: InventoryState, price: Bundle): NotEnoughItems | undefined {
  return amountsIn(price)
    .map(([item, amount]): NotEnoughItems => {
      return { code: 'notEnoughItems', item, missing: amount - countOf(state, item) };
    })
    .find(({ missing }) => missing > 0);
}

export function takeItems(state: InventoryState, price: Bundle): NotEnoughItems | undefined {
  const refusal = shortfall(state, price);
  if (refusal) return refusal;
  for (const [item, amount] of amountsIn(price)) state.counts[item] = countOf(state, item) - amount;
  return undefined;
}
