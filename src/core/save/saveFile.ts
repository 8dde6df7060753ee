import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import { hashText } from '../hash';
import type { ReadonlyStore } from '../store';
import { parseDocument, printDocument } from './document';
import { readSection, type Section, type StoredSection, versionOf } from './section';
import type { TextStorage } from './storage';

export const SAVE_KEY = 'thrice-nine.save';

export type SaveStatus =
  | { readonly kind: 'saved' }
  /** Storage is full or blocked. Each later write tries again. */
  | { readonly kind: 'writeFailed' }
  /** The game's own state failed its check, so the last good save stays. */
  | { readonly kind: 'invalidState' }
  /** The storage holds a game that this one has not seen, such as another tab's. It stays. */
  | { readonly kind: 'elsewhere' }
  /** Nothing is written until the player agrees to go on. `lost` is empty if no section was legible. */
  | { readonly kind: 'damaged'; readonly text: string; readonly lost: readonly string[] }
  /** Nothing is ever written over it. */
  | { readonly kind: 'newer'; readonly text: string };

export interface SaveFile {
  readonly status: ReadonlyStore<SaveStatus>;
  /** The section's saved state, if it has a sound one. `current()` is what later writes hold. */
  readonly open: <State>(section: Section<State>, current: () => State) => State | undefined;
  readonly write: () => void;
  /** The game as it is now, whether or not storage takes it. */
  readonly print: () => string;
  /** Copies a damaged save to its own key, and only then lets writing begin. False if it can't. */
  readonly setAside: () => boolean;
}

interface OpenSection {
  readonly isValid: () => boolean;
  readonly stored: () => StoredSection;
}

export const setAsideKey = (text: string): string =>
  `thrice-nine.damaged.${hashText(text).toString(36)}`;

function tryReading(storage: TextStorage): string | null | undefined {
  try {
    return storage.read(SAVE_KEY);
  } catch {
    return undefined;
  }
}

function tryWriting(storage: TextStorage, key: string, text: string): boolean {
  try {
    storage.write(key, text);
    return true;
  } catch {
    return false;
  }
}

function watchSection<State>(section: Section<State>, current: () => State): OpenSection {
  let checked: State | undefined;
  return {
    stored: () => ({ version: versionOf(section), data: current() }),
    // States are immutable, so one that passed needs no second look.
    isValid: () => {
      const state = current();
      if (state !== checked && v.is(section.schema, state)) checked = state;
      return state === checked;
    },
  };
}

export function openSaveFile(storage: TextStorage, now: () => number): SaveFile {
  const status = createStore<SaveStatus>(() => ({ kind: 'saved' }));
  const opened = new Map<string, OpenSection>();
  const found = tryReading(storage);
  const text = found ?? '';
  const document = typeof found === 'string' ? parseDocument(found) : undefined;
  const storedSections = document?.ok ? document.value.sections : {};
  let lastSeen = found;

  function reportUnreadable(code: 'damaged' | 'newer', sections: readonly string[]): void {
    const known = status.getState();
    if (known.kind === 'newer') return;
    const lost = known.kind === 'damaged' ? [...known.lost, ...sections] : sections;
    status.setState(code === 'newer' ? { kind: code, text } : { kind: code, text, lost }, true);
  }

  function print(): string {
    const current = [...opened].map(([name, section]) => [name, section.stored()] as const);
    return printDocument({ ...storedSections, ...Object.fromEntries(current) }, now());
  }

  function attemptWrite(): 'saved' | 'writeFailed' | 'invalidState' | 'elsewhere' {
    const stored = tryReading(storage);
    if (stored === undefined) return 'writeFailed';
    if (stored !== null && stored !== lastSeen) return 'elsewhere';
    if (![...opened.values()].every((section) => section.isValid())) return 'invalidState';
    const printed = print();
    if (!tryWriting(storage, SAVE_KEY, printed)) return 'writeFailed';
    lastSeen = printed;
    return 'saved';
  }

  function write(): void {
    const before = status.getState().kind;
    if (before === 'damaged' || before === 'newer' || before === 'elsewhere') return;
    const kind = attemptWrite();
    if (kind !== before) status.setState({ kind }, true);
  }

  if (document?.ok === false) reportUnreadable(document.refusal.code, []);

  return {
    status,
    write,
    print,
    open: (section, current) => {
      opened.set(section.name, watchSection(section, current));
      if (!Object.hasOwn(storedSections, section.name)) return undefined;
      const result = readSection(section, storedSections[section.name]);
      if (!result.ok) reportUnreadable(result.refusal.code, [section.name]);
      return result.ok ? result.value : undefined;
    },
    setAside: () => {
      if (status.getState().kind !== 'damaged') return false;
      if (!tryWriting(storage, setAsideKey(text), text)) return false;
      status.setState({ kind: 'saved' }, true);
      write();
      return true;
    },
  };
}
