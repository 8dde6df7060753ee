import { sum } from '@/core/collections';

export const mean = (values: readonly number[]): number => sum(values) / Math.max(1, values.length);

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export const shareOf = <Item>(items: readonly Item[], counts: (item: Item) => boolean): number =>
  items.filter(counts).length / Math.max(1, items.length);
