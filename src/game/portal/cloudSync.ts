import { createStore } from 'zustand/vanilla';
import type { TextStorage } from '@/core/save/storage';
import type { ReadonlyStore } from '@/core/store';
import { SECOND } from '@/core/time/units';
import { purchasesOf } from '@/features/mine/rules/purchases';
import type { PortalServices } from '@/platform/portal';
import type { Game } from '../createGame';
import { recordOfSave } from './cloudRecord';
import { type Conflict, createConflict } from './conflict';
import { createPacedJob } from './pacedJob';
import { mergeHistories, withUpload } from './history';
import { judgeCloud, type Rival } from './judge';
import { blankLedger, fingerprintOf, type Ledger, readLedger, writeLedger } from './ledger';

/** Each run reads the cloud, which a portal allows 20 times in 5 minutes. This leaves 5 to hurry. */
const PACE = { rest: 20 * SECOND, afterFault: 20 * SECOND };

/** A reading that outlasts the portal's time limits has slept with the page, and is too old to trust. */
const READING_LASTS = 20 * SECOND;

const LAUNCH_WAIT = 6 * SECOND;

/** One or two are common on a phone, and mend by themselves. */
const FAULTS_TO_TELL = 3;

export type CloudStatus =
  | { readonly kind: 'syncing' }
  | { readonly kind: 'unreachable' | 'tooLarge' | 'newer' }
  /** Nothing is uploaded until the player has chosen. */
  | Conflict;

export interface CloudSync {
  readonly status: ReadonlyStore<CloudStatus>;
  /** The first look at the cloud is over, or has taken too long. The game may then be shown. */
  readonly launched: Promise<void>;
  /** Settles once the cloud holds the game as it is now, however long that takes. */
  readonly untilInCloud: () => Promise<void>;
  /** Uploads now what is waiting for its turn. */
  readonly hurry: () => void;
}

interface CloudSyncNeeds extends Pick<PortalServices, 'cloud' | 'account'> {
  readonly storage: TextStorage;
  /** Used if this device has no name yet. */
  readonly deviceName: string;
}

/** Uploads the save as it changes. A save that it has not grown from is the player's to choose. */
export function createCloudSync(game: Game, needs: CloudSyncNeeds): CloudSync {
  const { cloud, account, storage, deviceName } = needs;
  const { save, mine } = game;
  const status = createStore<CloudStatus>(() => ({ kind: 'syncing' }));
  const waiting = new Set<() => void>();
  const saveState = (): string => save.status.getState().kind;
  const syncing = createPacedJob(syncOrCountFault, PACE);

  // What takes the place of a lost or damaged save has not grown from the cloud's.
  const isLost = save.foundText === undefined || saveState() === 'damaged';
  let ledger: Ledger = (!isLost && readLedger(storage)) || blankLedger(deviceName);
  let isUnplayed = !save.foundText || fingerprintOf(save.foundText) === ledger.fingerprint;
  /** The last reading found this device's last upload. */
  let isConfirmed = false;
  let isPortalAsking = false;
  let overruled: string | undefined;
  let faults = 0;

  function note(change: Partial<Ledger>): void {
    ledger = { ...ledger, ...change };
    // A stored ledger that ran ahead of the stored save would pass an old game off as the latest.
    if (['saved', 'replaced'].includes(saveState())) writeLedger(storage, ledger);
  }

  function show(kind: Exclude<CloudStatus, Conflict>['kind']): void {
    if (status.getState().kind !== kind) status.setState({ kind }, true);
  }

  function conflictWith(rival: Rival, player: string, record: unknown): Conflict {
    const join = (): void =>
      note({ player, history: mergeHistories(ledger.history, rival.history), fingerprint: null });
    return createConflict(game, rival.save, {
      onTaken: join,
      onKept: () => {
        join();
        overruled = JSON.stringify(record);
        show('syncing');
        syncing.ask();
      },
    });
  }

  const maySync = (): boolean =>
    ['saved', 'writeFailed'].includes(saveState()) &&
    !['conflict', 'newer'].includes(status.getState().kind) &&
    !isPortalAsking;

  async function readCloud(): Promise<void> {
    isConfirmed = false;
    const askedAt = game.deviceTime();
    const { player, record } = await cloud.read();
    if (Math.abs(game.deviceTime() - askedAt) > READING_LASTS) throw new Error('A stale reading');
    if (!maySync()) return;
    if (overruled !== undefined && JSON.stringify(record) === overruled) return;
    const verdict = judgeCloud(ledger, player, record);
    if (verdict.kind === 'newer') return show('newer');
    if (verdict.kind !== 'rival') {
      isConfirmed = verdict.kind === 'same';
      return note({ player });
    }
    const conflict = conflictWith(verdict, player, record);
    // The player went on from here on another device, so there is nothing to choose between.
    const isTaken =
      isUnplayed && verdict.isSuccessor && verdict.save && conflict.takeCloud(verdict.save).ok;
    if (!isTaken) status.setState(conflict, true);
  }

  async function upload(): Promise<void> {
    const [text, served] = [save.print(), [...waiting]];
    const fingerprint = fingerprintOf(text);
    if (fingerprint !== ledger.fingerprint || !isConfirmed) {
      const history = withUpload(ledger.history, ledger.device);
      const record = recordOfSave(text, history);
      if (!cloud.fits(record)) return show('tooLarge');
      // Noted first, since a write whose answer is lost may have reached the server.
      note({ history, fingerprint });
      isConfirmed = false;
      await cloud.write(record);
      // Another device may have written at the same moment, so the next run looks again.
      syncing.ask();
    }
    if (!maySync()) return;
    show('syncing');
    for (const resolve of served) if (waiting.delete(resolve)) resolve();
  }

  const isUpToDate = (): boolean =>
    isConfirmed && fingerprintOf(save.print()) === ledger.fingerprint;

  async function syncOrCountFault(): Promise<void> {
    try {
      if (maySync() && !isUpToDate()) await readCloud();
      endLaunch();
      if (maySync()) await upload();
      faults = 0;
    } catch (fault) {
      endLaunch();
      if (++faults >= FAULTS_TO_TELL && maySync()) show('unreachable');
      throw fault;
    }
  }

  let endLaunch = (): void => undefined;
  const launched = new Promise<void>((resolve) => {
    endLaunch = () => {
      isUnplayed = false;
      resolve();
    };
    setTimeout(endLaunch, LAUNCH_WAIT);
  });

  account.events.onAny(({ type }) => {
    if (type !== 'signedIn') {
      isPortalAsking = type === 'choosing';
      note({ player: null });
    }
    [isConfirmed, overruled] = [false, undefined];
    show('syncing');
    syncing.ask();
  });

  // What was paid for follows the player into a game from the cloud, a backup or a file.
  save.status.subscribe((now) => {
    if (now.kind === 'replaced' && now.occasion !== 'reset')
      note({ carried: purchasesOf(mine.store.getState()) });
  });

  if (isLost) writeLedger(storage, ledger);
  if (ledger.carried) {
    mine.deliverPacks(ledger.carried);
    note({ carried: null });
  }
  save.onWrite(syncing.ask);
  syncing.ask();

  return {
    status,
    launched,
    hurry: syncing.hurry,
    untilInCloud: () =>
      new Promise((resolve) => {
        waiting.add(resolve);
        syncing.ask();
        syncing.hurry();
      }),
  };
}
