import type { TextStorage } from '@/core/save/storage';

/** `localStorage` is looked up on each call, because even naming it throws where it is blocked. */
export const browserStorage: TextStorage = {
  read: (key) => localStorage.getItem(key),
  write: (key, text) => localStorage.setItem(key, text),
};
