import type { Occasion } from './backups';

export type SaveStatus =
  | { readonly kind: 'saved' }
  /** Storage is full or blocked. Each later write tries again. */
  | { readonly kind: 'writeFailed' }
  /** The game's own state failed its check, so the last good save stays. */
  | { readonly kind: 'invalidState' }
  /** Another tab plays, or the storage holds a game that this one has not seen. It stays. */
  | { readonly kind: 'elsewhere'; readonly hasUnsavedPlay: boolean }
  /** Nothing is written until the player agrees to go on. `lost` is empty if no section was legible. */
  | { readonly kind: 'damaged'; readonly text: string; readonly lost: readonly string[] }
  /** Nothing is ever written over it. */
  | { readonly kind: 'newer'; readonly text: string }
  /** The storage now holds another game, and the page has to open anew. */
  | { readonly kind: 'replaced'; readonly occasion: Occasion };

export const isPlayable = ({ kind }: SaveStatus): boolean =>
  kind === 'saved' || kind === 'writeFailed' || kind === 'invalidState';

/** The game has moved on, and the storage doesn't know. */
export const isUnsaved = ({ kind }: SaveStatus): boolean =>
  kind === 'writeFailed' || kind === 'invalidState';
