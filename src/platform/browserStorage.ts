import type { TextStorage } from '@/core/save/storage';

/** `localStorage` is looked up on each call, because even naming it throws where it is blocked. */
export const browserStorage: TextStorage = {
  read: (key) => localStorage.getItem(key),
  write: (key, text) => localStorage.setItem(key, text),
};

/** Asks the browser not to clear the storage when the disk runs low. Firefox asks the player. */
export async function askToKeepStorage(): Promise<void> {
  try {
    if (!(await navigator.storage.persisted())) await navigator.storage.persist();
  } catch {
    // Plain HTTP has no `navigator.storage`, and a frame may be refused.
  }
}
