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
