export interface Address {
  readonly host: string;
  readonly port: number;
}

/** A save belongs to its address, so the game must come back on the same port or not at all. */
export const DEFAULT_ADDRESS: Address = { host: 'localhost', port: 3927 };
