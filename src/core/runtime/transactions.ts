import type { Result } from '../result';

/** What a transaction has to do for one change, depending on how it ends. */
export interface PendingChange {
  readonly undo: () => void;
  /** Puts the new state in its store. */
  readonly commit: () => void;
  /** Tells listeners, once every store holds its new state and the game is saved. */
  readonly announce: () => void;
}

export interface Transactions {
  readonly isOpen: () => boolean;
  /** Keeps every change that `work` makes, or none if it refuses or throws. Calls may nest. */
  readonly run: <Outcome extends Result<{ code: string }, unknown>>(work: () => Outcome) => Outcome;
  /** Runs `work` for its answer alone, and keeps nothing. */
  readonly rehearse: <Outcome>(work: () => Outcome) => Outcome;
  readonly record: (change: PendingChange) => void;
}

export function createTransactions(onCommitted: () => void): Transactions {
  const pending: PendingChange[] = [];
  let depth = 0;

  function attempt<Outcome>(work: () => Outcome, keeps: (outcome: Outcome) => boolean): Outcome {
    const start = pending.length;
    let kept = false;
    depth++;
    try {
      const outcome = work();
      kept = keeps(outcome);
      return outcome;
    } finally {
      depth--;
      if (!kept) for (const change of pending.splice(start).toReversed()) change.undo();
    }
  }

  function commit(): void {
    const changes = pending.splice(0);
    if (changes.length === 0) return;
    for (const change of changes) change.commit();
    onCommitted();
    for (const change of changes) change.announce();
  }

  return {
    isOpen: () => depth > 0,
    record: (change) => void pending.push(change),
    rehearse: (work) => attempt(work, () => false),
    run: (work) => {
      const outcome = attempt(work, ({ ok }) => ok);
      if (depth === 0) commit();
      return outcome;
    },
  };
}
