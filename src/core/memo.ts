/** Works a value out once for each immutable key, and lets it go when the key goes. */
export function memoise<Key extends object, Value>(
  derive: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, { readonly value: Value }>();
  return (key) => {
    const entry = known.get(key);
    if (entry) return entry.value;
    const value = derive(key);
    known.set(key, { value });
    return value;
  };
}

/** Keeps the latest value, for as long as it is asked for with the same arguments. */
export function memoiseLatest<Arguments extends readonly unknown[], Value>(
  derive: (...given: Arguments) => Value,
): (...given: Arguments) => Value {
  let latest: { readonly given: Arguments; readonly value: Value } | undefined;
  return (...given) => {
    if (!latest?.given.every((each, place) => Object.is(each, given[place])))
      latest = { given, value: derive(...given) };
    return latest.value;
  };
}
