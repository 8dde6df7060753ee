import { type Context, createContext, use } from 'react';

/** A context with no default, and a hook that says which provider is missing. */
export function createRequiredContext<Value>(
  name: string,
): readonly [Context<Value | undefined>, () => Value] {
  const context = createContext<Value | undefined>(undefined);
  context.displayName = name;
  function useRequired(): Value {
    const value = use(context);
    if (value === undefined) throw new Error(`There is no ${name} above this component`);
    return value;
  }
  return [context, useRequired];
}
