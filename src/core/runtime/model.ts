import { freeze } from 'immer';
import { createStore } from 'zustand/vanilla';
import { createEmitter, type Events, type Typed } from '../events';
import type { Reducer } from '../reducer';
import { done, type Refusal, type Result } from '../result';
import type { Section } from '../save/section';
import type { ReadonlyStore } from '../store';
import type { Runtime } from './runtime';

export interface Actions<Action, Why extends Refusal> {
  readonly dispatch: (action: Action) => Result<Why>;
  /** Why `dispatch` would refuse this now, if it would: a disabled button's reason. */
  readonly whyNot: (action: Action) => Why | undefined;
}

export interface Model<State, Action, Event extends Typed, Why extends Refusal> extends Actions<
  Action,
  Why
> {
  /** The committed state, for React. */
  readonly store: ReadonlyStore<State>;
  /** The state with the open transaction's changes, for contracts and timers. */
  readonly read: () => State;
  /** Events after the commit, for sounds and animations. */
  readonly events: Events<Event>;
  /** The same events inside the transaction: what a listener changes is saved with their cause. */
  readonly links: Events<Event>;
}

/** Actions that take more than one model: `perform` happens whole or not at all. */
export function createActions<Action, Why extends Refusal>(
  runtime: Runtime,
  perform: (action: Action) => Result<Why>,
): Actions<Action, Why> {
  return {
    dispatch: (action) => runtime.act(() => perform(action)),
    whyNot: (action) => {
      const result = runtime.rehearse(() => perform(action));
      return result.ok ? undefined : result.refusal;
    },
  };
}

/** A saved Zustand store that changes only through its reducer. */
export function createModel<State, Action, Event extends Typed, Why extends Refusal>(
  runtime: Runtime,
  section: Section<State>,
  reduce: Reducer<State, Action, Event, Why>,
): Model<State, Action, Event, Why> {
  // Frozen, immer shares what a rule leaves alone instead of copying it.
  let working: State = freeze(
    runtime.load(section, () => store.getState()),
    true,
  );
  const store = createStore<State>(() => working);
  const events = createEmitter<Event>();
  const links = createEmitter<Event>();

  function apply(action: Action): Result<Why> {
    const before = working;
    const at = runtime.now();
    const result = reduce(before, action, at);
    if (!result.ok) return result;
    working = result.value.state;
    runtime.record({
      undo: () => (working = before),
      commit: () => store.setState(working, true),
      announce: () => result.value.events.forEach((event) => events.emit(event, at)),
    });
    for (const event of result.value.events) links.emit(event, at);
    return done;
  }

  return { store, events, links, read: () => working, ...createActions(runtime, apply) };
}
