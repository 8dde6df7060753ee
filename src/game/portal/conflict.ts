import { done, type Result } from '@/core/result';
import type { NotStored } from '@/core/save/saveFile';
import type { Game } from '../createGame';
import { openCopy, type SoundSave } from '../saves/inspectSave';

/** Two games, of which one goes on. The other becomes a backup, and hands over its purchases. */
export interface Conflict {
  readonly kind: 'conflict';
  /** Missing if it is damaged. */
  readonly inCloud: SoundSave | undefined;
  readonly keepLocal: () => Result<NotStored>;
  readonly takeCloud: (save: SoundSave) => Result<NotStored>;
}

interface Outcomes {
  readonly onKept: () => void;
  /** The page is about to reopen on the cloud's game. */
  readonly onTaken: () => void;
}

export function createConflict(
  { save, mine }: Game,
  inCloud: SoundSave | undefined,
  { onKept, onTaken }: Outcomes,
): Conflict {
  return {
    kind: 'conflict',
    inCloud,
    takeCloud: ({ text }) => {
      const replaced = save.replace(text, 'cloud');
      if (replaced.ok) onTaken();
      return replaced;
    },
    keepLocal: () => {
      if (inCloud) {
        const kept = save.keep(inCloud.text, 'cloud');
        if (!kept.ok) return kept;
        mine.deliverPacks(openCopy(inCloud.text).game.mine.store.getState());
      }
      onKept();
      return done;
    },
  };
}
