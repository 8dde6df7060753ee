import { createStore } from 'zustand/vanilla';
import { createEmitter, type Events } from '@/core/events';
import type { ReadonlyStore } from '@/core/store';
import { SECOND } from '@/core/time/units';
import { STEPS_PER_SECOND } from './content/casting';
import type { FishingAction } from './rules/actions';
import { type Conditions, conditionsOf } from './rules/cast/conditions';
import { type CastAction, type CastInput, reduceCast } from './rules/cast/reducer';
import { type Cast, type CastEvent, IDLE_CAST } from './rules/cast/state';
import type { FishingEvent } from './rules/events';
import { nextSkyChange } from './rules/sky';
import type { FishingState } from './rules/state';

/** The cast under way. It is never saved: only its outcome reaches the saved model. */
export interface Angler {
  /** It changes with every frame, so React selects from it only what changes seldom. */
  readonly store: ReadonlyStore<Cast>;
  readonly events: Events<CastEvent>;
  readonly input: (input: CastInput) => void;
  /** Lets so many milliseconds of play pass, in whole steps, and carries the rest over. */
  readonly advance: (duration: number) => void;
  /** The saved play time, and what has passed since. */
  readonly playTime: () => number;
}

interface SavedGame {
  readonly store: ReadonlyStore<FishingState>;
  readonly events: Events<FishingEvent>;
  readonly dispatch: (action: FishingAction) => unknown;
}

interface Outlook {
  readonly state: FishingState;
  readonly conditions: Conditions;
  readonly skyChangesAt: number;
}

/** Sums of frame times such as 1000/144 fall a hair short of the step that they add up to. */
const ROUNDING = 1e-6;

export function createAngler(saved: SavedGame): Angler {
  const store = createStore<Cast>(() => IDLE_CAST);
  const events = createEmitter<CastEvent>();
  let stepsOwed = 0;
  let unsavedSteps = 0;
  let known: Outlook | undefined;

  function outlook(): Outlook {
    const state = saved.store.getState();
    if (known?.state !== state) {
      known = { state, conditions: conditionsOf(state), skyChangesAt: nextSkyChange(state) };
    }
    return known;
  }

  const unsavedTime = (): number => Math.round((unsavedSteps * SECOND) / STEPS_PER_SECOND);
  const playTime = (): number => saved.store.getState().playTime + unsavedTime();

  function saveTime(): void {
    const duration = unsavedTime();
    unsavedSteps = 0;
    if (duration > 0) saved.dispatch({ type: 'passTime', duration });
  }

  function saveOutcome(event: CastEvent): void {
    if (event.type !== 'landed' && event.type !== 'lost' && event.type !== 'recalled') return;
    saveTime();
    saved.dispatch(
      event.type === 'landed'
        ? { type: 'land', landing: event.landing }
        : { type: 'endEmptyCast', hadFish: event.type === 'lost' },
    );
  }

  function apply(action: CastAction): void {
    const before = store.getState();
    const change = reduceCast(before, action, outlook().conditions);
    store.setState(change.state, true);
    for (const event of change.events) {
      saveOutcome(event);
      events.emit(event, playTime());
    }
    if (before.phase !== 'idle' && change.state.phase === 'idle') saveTime();
  }

  function advance(duration: number): void {
    stepsOwed += (duration * STEPS_PER_SECOND) / SECOND;
    const count = Math.floor(stepsOwed + ROUNDING);
    if (count <= 0) return;
    stepsOwed -= count;
    unsavedSteps += count;
    apply({ type: 'step', count });
    // Saved at each change, so the saved model alone always tells the time of day and the weather.
    if (playTime() >= outlook().skyChangesAt) saveTime();
  }

  saved.events.onAny(({ type }) => {
    if (type === 'timeSkipped' || type === 'wasReset') unsavedSteps = 0;
    if (type === 'travelled' || type === 'wasReset') store.setState(IDLE_CAST, true);
  });

  return { store, events, advance, playTime, input: (type) => apply({ type }) };
}
