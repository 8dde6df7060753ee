import type { SoundSave } from '../saves/inspectSave';
import { readSave } from '../saves/readSave';
import { readRecord } from './cloudRecord';
import { compareHistories, type History } from './history';
import type { Ledger } from './ledger';

/** A save in the cloud that the one here has not grown from. */
export interface Rival {
  readonly kind: 'rival';
  readonly history: History;
  /** Missing if it is damaged. */
  readonly save: SoundSave | undefined;
  /** It has grown from what this device last uploaded. */
  readonly isSuccessor: boolean;
}

/** With `outdated`, the cloud holds nothing that the save here lacks. */
export type Verdict = { readonly kind: 'same' | 'outdated' | 'newer' } | Rival;

/** What a player's record in the cloud means for the save on this device. */
export function judgeCloud(ledger: Ledger, player: string, stored: unknown): Verdict {
  const record = readRecord(stored);
  if (record === 'empty') return { kind: 'outdated' };
  if (record === 'newer') return { kind: 'newer' };
  if (record === 'damaged') {
    return { kind: 'rival', history: {}, save: undefined, isSuccessor: false };
  }

  const order = compareHistories(record.history, ledger.history);
  if (order === 'same') return { kind: 'same' };
  // After a change of account, an older save may be the very one that the player chose.
  if (order === 'behind' && player === ledger.player) return { kind: 'outdated' };

  const save = readSave(record.code);
  if (!save.ok && save.refusal.code === 'newer') return { kind: 'newer' };
  return {
    kind: 'rival',
    history: record.history,
    save: save.ok ? save.value : undefined,
    isSuccessor: order === 'ahead',
  };
}
