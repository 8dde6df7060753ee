/** `{ ...value, ...changes }` for every play of a card: a spread is slow on the copy of a copy. */
export const replacing = <Value extends object>(value: Value, changes: Partial<Value>): Value =>
  Object.assign({}, value, changes);
