import { createStore } from 'zustand/vanilla';
import { done, type Refusal, type Result } from '../result';
import type { Section } from '../save/section';
import type { ReadonlyStore } from '../store';
import type { Day } from '../time/calendar';
import type { GameClock } from '../time/gameClock';
import { earliestDue, stepThrough, type Timer } from '../time/timeline';
import { createTransactions, type PendingChange } from './transactions';

export interface Moment {
  readonly now: number;
  readonly today: Day;
  /** How far game time has got ahead of the device's clock, because that was set back. */
  readonly rewound: number;
}

/** What every feature is built on: one clock, one save, and actions that are all or nothing. */
export interface Runtime {
  /** The moment that the stores are true for. It moves with each tick and each action. */
  readonly moment: ReadonlyStore<Moment>;
  /** The time for rules. While catching up, it is the moment being stepped through. */
  readonly now: () => number;
  readonly today: () => Day;
  /** Catches up, runs `work`, then commits and saves all that it changed, or nothing. */
  readonly act: <Outcome extends Result<Refusal, unknown>>(work: () => Outcome) => Outcome;
  /** What `work` would answer now. Nothing is kept, so it is safe while rendering. */
  readonly rehearse: <Outcome>(work: () => Outcome) => Outcome;
  readonly addTimer: (timer: Timer) => void;
  readonly catchUp: () => void;
  /** For `createModel`: the section's saved state, and a promise to save `current()` from now on. */
  readonly load: <State>(section: Section<State>, current: () => State) => State;
  /** For `createModel`: a change that the open transaction will commit or undo. */
  readonly record: (change: PendingChange) => void;
}

interface RuntimeParts {
  readonly clock: GameClock;
  readonly load: Runtime['load'];
  readonly save: () => void;
}

export function createRuntime({ clock, load, save }: RuntimeParts): Runtime {
  const timers: Timer[] = [];
  let now = clock.now();
  const currentMoment = (): Moment => ({
    now,
    today: clock.today(),
    rewound: clock.state().rewound,
  });
  const moment = createStore(currentMoment);
  const transactions = createTransactions(() => {
    save();
    moment.setState(currentMoment());
  });

  function catchUp(): void {
    if (transactions.isOpen()) return;
    const present = clock.now();
    if (earliestDue(timers) <= present) {
      transactions.run(() => {
        stepThrough(timers, present, (due) => (now = due));
        now = present;
        return done;
      });
    }
    // A listener may have acted in the meantime, and so moved the time past `present`.
    now = Math.max(now, present);
    moment.setState(currentMoment());
  }

  return {
    moment,
    catchUp,
    load,
    now: () => now,
    today: clock.today,
    act: (work) => {
      catchUp();
      return transactions.run(work);
    },
    rehearse: transactions.rehearse,
    record: transactions.record,
    addTimer: (timer) => void timers.push(timer),
  };
}
