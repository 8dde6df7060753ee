import { createStore } from 'zustand/vanilla';
import { createEmitter } from '@/core/events';
import type { Account, AccountEvent } from '../portal';
import { duringDialog, type Pauses } from '../portalPauses';
import { createQuota } from './limits';
import type { Sdk, SdkPlayer } from './sdk';

export interface SdkAccount extends Account {
  /** A new player object each time, since each remembers the data that it first read. */
  readonly fetchPlayer: () => Promise<SdkPlayer>;
}

export function createAccount(sdk: Sdk, pauses: Pauses): SdkAccount {
  const isSignedIn = createStore(() => false);
  const events = createEmitter<AccountEvent>();
  const withinQuota = createQuota(20);
  const announce = (type: AccountEvent['type']): void => events.emit({ type }, Date.now());

  async function fetchPlayer(): Promise<SdkPlayer> {
    const player = await withinQuota(() => sdk.getPlayer());
    isSignedIn.setState(player.isAuthorized(), true);
    return player;
  }

  sdk.on('ACCOUNT_SELECTION_DIALOG_OPENED', () => announce('choosing'));
  sdk.on('ACCOUNT_SELECTION_DIALOG_CLOSED', () => announce('chosen'));

  return {
    isSignedIn,
    events,
    fetchPlayer,
    signIn: async () => {
      try {
        await duringDialog(pauses, () => sdk.auth.openAuthDialog());
        announce('signedIn');
        await fetchPlayer();
      } catch {
        // The player closed the dialog, or the next reading of the cloud will find them.
      }
    },
  };
}
