import { type Draft, produce } from 'immer';
import type { OfType, Typed } from './events';
import { type Refusal, refuse, type Result, succeed } from './result';

export interface Change<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

export type Reducer<State, Action, Event, Why extends Refusal> = (
  state: State,
  action: Action,
  now: number,
) => Result<Why, Change<State, Event>>;

/** What a rule has besides the state: the time, and a way to say what happened. */
export interface Turn<Event> {
  readonly now: number;
  readonly emit: (event: Event) => void;
}

/** Changes the draft, or returns a refusal, which undoes whatever it had changed. */
export type Rule<State, Action, Event, Why> = (
  state: Draft<State>,
  action: Action,
  turn: Turn<Event>,
) => Why | void;

type Rules<State, Action extends Typed, Event, Why> = {
  readonly [Type in Action['type']]: Rule<State, OfType<Action, Type>, Event, Why>;
};

/** A pure reducer from one rule for each type of action. Events must not hold parts of the draft. */
export function createReducer<State, Action extends Typed, Event, Why extends Refusal = never>(
  rules: Rules<State, Action, Event, Why>,
): Reducer<State, Action, Event, Why> {
  return (state, action, now) => {
    const rule = rules[action.type as Action['type']] as Rule<State, Action, Event, Why>;
    const events: Event[] = [];
    let refusal: Why | undefined;
    const next = produce(state, (draft) => {
      refusal = rule(draft, action, { now, emit: (event) => void events.push(event) }) ?? undefined;
    });
    return refusal ? refuse(refusal) : succeed({ state: next, events });
  };
}
