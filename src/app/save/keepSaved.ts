import { isUnsaved } from '@/core/save/status';
import { SECOND } from '@/core/time/units';
import type { Game } from '@/game/createGame';
import { askToKeepStorage } from '@/platform/browserStorage';
import { listen, onPageHidden, onPageRestored, onPageShown } from '@/platform/page';
import { claimTabLock, type TabLock } from '@/platform/tabLock';
import { reopen, whyReopened } from './reopen';

const RETRY_EVERY = 5 * SECOND;

type Save = Game['save'];

/** A page that reopened itself was the one playing, or was asked to be. */
export const claimThisTab = (): Promise<TabLock> => claimTabLock(whyReopened() !== undefined);

function keepLock(save: Save, first: TabLock): void {
  let lock = first;
  const watch = ({ changed, isHeld }: TabLock): void =>
    void changed.then(isHeld ? save.giveWay : () => location.reload());

  async function claimAgain(): Promise<void> {
    lock = await claimTabLock(false);
    if (lock.isHeld) watch(lock);
    else save.giveWay();
  }

  watch(lock);
  listen(window, 'pagehide', () => lock.release());
  onPageRestored(() => {
    // Opening anew reads the save again, but would lose a game that the storage has not taken.
    if (isUnsaved(save.status.getState())) void claimAgain();
    else location.reload();
  });
}

/** A second backup means five minutes of play, or a second visit: something to lose. */
function askToKeepOnceWorthIt(save: Save): void {
  const stop = listen(window, 'click', () => {
    if (save.backups().length < 2) return;
    stop();
    void askToKeepStorage();
  });
}

/** Does for the save all that depends on the life of the page. */
export function keepSaved(save: Save, lock: TabLock): void {
  onPageHidden(save.write);
  // A tab that slept may have missed being taken over, and a write finds that out.
  onPageShown(save.write);
  setInterval(() => save.status.getState().kind === 'writeFailed' && save.write(), RETRY_EVERY);
  save.status.subscribe((status) => status.kind === 'replaced' && reopen(status.occasion));
  keepLock(save, lock);
  askToKeepOnceWorthIt(save);
}
