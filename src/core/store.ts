import type { StoreApi } from 'zustand/vanilla';

/** A Zustand store as its readers see it. */
export type ReadonlyStore<State> = Pick<
  StoreApi<State>,
  'getState' | 'getInitialState' | 'subscribe'
>;
