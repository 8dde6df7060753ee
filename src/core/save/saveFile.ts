import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import type { Unsubscribe } from '../events';
import { done, refuse, type Result } from '../result';
import type { ReadonlyStore } from '../store';
import { type Backup, type Occasion, openBackups } from './backups';
import { parseDocument, printDocument } from './document';
import {
  needsMigration,
  readSection,
  type Section,
  type StoredSection,
  versionOf,
} from './section';
import { isPlayable, isUnsaved, type SaveStatus } from './status';
import { type TextStorage, tryReading, tryWriting } from './storage';

export const SAVE_KEY = 'thrice-nine.save';

export interface NotStored {
  /** `notOurs`: the save is another tab's, or a newer version's. */
  readonly code: 'noRoom' | 'notOurs';
}

export interface SaveFile {
  readonly status: ReadonlyStore<SaveStatus>;
  /** When the save that was found had been written, in game time; zero if there was none. */
  readonly foundSavedAt: number;
  /** The save as it was found, before any catching up. */
  readonly foundText: string | undefined;
  /** The section's saved state, if it has a sound one. `current()` is what later writes hold. */
  readonly open: <State>(section: Section<State>, current: () => State) => State | undefined;
  readonly isValid: () => boolean;
  readonly write: () => void;
  /** Tells of each attempt to write, whether or not the storage took it. */
  readonly onWrite: (listener: () => void) => Unsubscribe;
  /** The game as it is now, whether or not storage takes it. */
  readonly print: () => string;
  /** The same; but while the state fails its check, the last good save. */
  readonly printSound: () => string;
  readonly backups: () => readonly Backup[];
  readonly backUp: (occasion: Occasion) => Result<NotStored>;
  /** Puts another game among the backups. */
  readonly keep: (text: string, occasion: Occasion) => Result<NotStored>;
  /** Backs this game up, stores `text` in its place and stops writing; or changes nothing. */
  readonly replace: (text: string, occasion: Occasion) => Result<NotStored>;
  /** Copies a damaged save to the backups, and only then lets writing begin. False if it can't. */
  readonly setAside: () => boolean;
  /** Stops writing for good, because another tab plays. */
  readonly giveWay: () => void;
}

export interface SaveFileOptions {
  readonly gameTime: () => number;
  readonly deviceTime: () => number;
  /** Sections to treat as damaged, whatever their schemas say. */
  readonly distrusted?: readonly string[];
}

interface OpenSection {
  readonly isValid: () => boolean;
  readonly stored: () => StoredSection;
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

export function openSaveFile(storage: TextStorage, options: SaveFileOptions): SaveFile {
  const { gameTime, deviceTime, distrusted = [] } = options;
  const status = createStore<SaveStatus>(() => ({ kind: 'saved' }));
  const backups = openBackups(storage, deviceTime);
  const opened = new Map<string, OpenSection>();
  const found = tryReading(storage, SAVE_KEY);
  const text = found ?? '';
  const document = typeof found === 'string' ? parseDocument(found) : undefined;
  const storedSections = document?.ok ? document.value.sections : {};
  const attempts = createStore(() => 0);
  let lastSeen = found;
  let owesMigrationBackup = false;

  function reportUnreadable(code: 'damaged' | 'newer', sections: readonly string[]): void {
    const known = status.getState();
    if (known.kind === 'newer') return;
    const lost = known.kind === 'damaged' ? [...known.lost, ...sections] : sections;
    status.setState(code === 'newer' ? { kind: code, text } : { kind: code, text, lost }, true);
  }

  function print(): string {
    const current = [...opened].map(([name, section]) => [name, section.stored()] as const);
    return printDocument({ ...storedSections, ...Object.fromEntries(current) }, gameTime());
  }

  const isValid = (): boolean => [...opened.values()].every((section) => section.isValid());

  const printSound = (): string => (isValid() ? print() : (lastSeen ?? print()));

  const store = (printed: string): boolean =>
    backups.withRoom(() => tryWriting(storage, SAVE_KEY, printed));

  function giveWay(): void {
    const before = status.getState();
    if (before.kind === 'elsewhere' || before.kind === 'replaced') return;
    status.setState({ kind: 'elsewhere', hasUnsavedPlay: isUnsaved(before) }, true);
  }

  /** Storage that can't be read may hold a game, so it is not written either. */
  function checkOwnership(): Result<NotStored> {
    const stored = tryReading(storage, SAVE_KEY);
    if (stored === undefined) return refuse({ code: 'noRoom' });
    if (stored === null || stored === lastSeen) return done;
    giveWay();
    return refuse({ code: 'notOurs' });
  }

  function attemptWrite(): 'saved' | 'writeFailed' | 'invalidState' {
    if (!checkOwnership().ok) return 'writeFailed';
    if (!isValid()) return 'invalidState';
    if (owesMigrationBackup && !backups.take('migration', text)) return 'writeFailed';
    owesMigrationBackup = false;
    const printed = print();
    if (!store(printed)) return 'writeFailed';
    lastSeen = printed;
    backups.climb(printed);
    return 'saved';
  }

  function write(): void {
    const before = status.getState();
    if (!isPlayable(before)) return;
    const kind = attemptWrite();
    if (kind !== before.kind && status.getState() === before) status.setState({ kind }, true);
    attempts.setState((made) => made + 1);
  }

  function backUp(occasion: Occasion | 'damaged'): Result<NotStored> {
    const isDamaged = status.getState().kind === 'damaged';
    if (!isDamaged && !isPlayable(status.getState())) return refuse({ code: 'notOurs' });
    const ownership = checkOwnership();
    if (!ownership.ok) return ownership;
    const isKept = isDamaged ? backups.take('damaged', text) : backups.take(occasion, printSound());
    return isKept ? done : refuse({ code: 'noRoom' });
  }

  if (document?.ok === false) reportUnreadable(document.refusal.code, []);

  return {
    status,
    foundSavedAt: document?.ok ? document.value.savedAt : 0,
    foundText: found ?? undefined,
    isValid,
    write,
    onWrite: attempts.subscribe,
    print,
    printSound,
    backUp,
    keep: (other, occasion) => (backups.take(occasion, other) ? done : refuse({ code: 'noRoom' })),
    giveWay,
    backups: backups.list,
    open: (section, current) => {
      opened.set(section.name, watchSection(section, current));
      if (!Object.hasOwn(storedSections, section.name)) return undefined;
      const stored = storedSections[section.name];
      const result = readSection(section, stored);
      owesMigrationBackup ||= needsMigration(section, stored);
      if (result.ok && !distrusted.includes(section.name)) return result.value;
      reportUnreadable(result.ok ? 'damaged' : result.refusal.code, [section.name]);
      return undefined;
    },
    replace: (replacement, occasion) => {
      const backedUp = backUp(occasion);
      if (!backedUp.ok) return backedUp;
      if (!store(replacement)) return refuse({ code: 'noRoom' });
      status.setState({ kind: 'replaced', occasion }, true);
      return done;
    },
    setAside: () => {
      if (status.getState().kind !== 'damaged' || !backUp('damaged').ok) return false;
      owesMigrationBackup = false;
      status.setState({ kind: 'saved' }, true);
      write();
      return true;
    },
  };
}
