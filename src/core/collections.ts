export function range(count: number): number[] {
  // Painters call this in every frame, and `Array.from` is many times slower.
  const indices: number[] = [];
  for (let index = 0; index + 1 <= count; index++) indices.push(index);
  return indices;
}

export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

export const keysOf = <Key extends string>(
  record: Readonly<Partial<Record<Key, unknown>>>,
): Key[] => Object.keys(record) as Key[];

export const entriesOf = <Key extends string, Value>(
  record: Readonly<Partial<Record<Key, Value>>>,
): [Key, Value][] => Object.entries(record) as [Key, Value][];

export const recordOf = <Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;

/** Tells a known id from one that a save brought from another release. */
export const isOneOf = <Id extends string>(ids: readonly Id[], value: unknown): value is Id =>
  ids.some((id) => id === value);

/** The first item with the lowest score. */
export function minBy<Item>(
  items: Iterable<Item>,
  scoreOf: (item: Item) => number,
): Item | undefined {
  let best: { item: Item; score: number } | undefined;
  for (const item of items) {
    const score = scoreOf(item);
    if (!best || score < best.score) best = { item, score };
  }
  return best?.item;
}
