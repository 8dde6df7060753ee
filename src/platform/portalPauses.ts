import { createStore } from 'zustand/vanilla';
import type { Unsubscribe } from '@/core/events';
import type { ReadonlyStore } from '@/core/store';

export type PauseReason = 'hidden' | 'blurred' | 'ad' | 'dialog' | 'portal';

/** Reasons overlap and end in any order, so the game goes on only when none is left. */
export interface Pauses {
  readonly reasons: ReadonlyStore<readonly PauseReason[]>;
  readonly hold: (reason: PauseReason, onDismissed?: () => void) => Unsubscribe;
  /** The player can reach the game, so nothing covers it, whatever the portal has failed to say. */
  readonly dismiss: () => void;
}

interface Hold {
  readonly reason: PauseReason;
  readonly onDismissed?: () => void;
}

export function createPauses(): Pauses {
  const holds = new Set<Hold>();
  const reasons = createStore<readonly PauseReason[]>(() => []);
  const publish = (): void => reasons.setState([...new Set([...holds].map(reasonOf))], true);
  return {
    reasons,
    hold: (reason, onDismissed) => {
      const hold = { reason, onDismissed };
      holds.add(hold);
      publish();
      return () => holds.delete(hold) && publish();
    },
    dismiss: () => {
      const dismissed = [...holds];
      holds.clear();
      publish();
      for (const { onDismissed } of dismissed) onDismissed?.();
    },
  };
}

const reasonOf = (hold: Hold): PauseReason => hold.reason;

/** One reason that is switched on and off by events, which may repeat or come unpaired. */
export function pauseSwitch(pauses: Pauses, reason: PauseReason): (isOn: boolean) => void {
  let release: Unsubscribe | undefined;
  return (isOn) => {
    const releaseEarlier = release;
    release = isOn ? pauses.hold(reason) : undefined;
    releaseEarlier?.();
  };
}

/** Keeps the game paused while one of the portal's own dialogs is open. */
export async function duringDialog<Value>(
  pauses: Pauses,
  open: () => Promise<Value>,
  onDismissed?: () => void,
): Promise<Value> {
  if (pauses.reasons.getState().includes('dialog')) throw new Error('A dialog is already open');
  const release = pauses.hold('dialog', onDismissed);
  try {
    return await open();
  } finally {
    release();
  }
}

/** Whether something of the portal's is thought to lie over the game. */
export const isCovered = (reasons: readonly PauseReason[]): boolean =>
  reasons.some((reason) => reason !== 'hidden' && reason !== 'blurred');
