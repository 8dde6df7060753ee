/** Where text is kept between visits. Either call may throw, as the browser's own storage does. */
export interface TextStorage {
  readonly read: (key: string) => string | null;
  readonly write: (key: string, text: string) => void;
}

export function createMemoryStorage(initial: Readonly<Record<string, string>> = {}): TextStorage {
  const texts = new Map(Object.entries(initial));
  return {
    read: (key) => texts.get(key) ?? null,
    write: (key, text) => void texts.set(key, text),
  };
}

/** `undefined` when the storage can't be read, which is not the same as holding nothing. */
export function tryReading(storage: TextStorage, key: string): string | null | undefined {
  try {
    return storage.read(key);
  } catch {
    return undefined;
  }
}

export function tryWriting(storage: TextStorage, key: string, text: string): boolean {
  try {
    storage.write(key, text);
    return true;
  } catch {
    return false;
  }
}
