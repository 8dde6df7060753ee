import { createStore } from 'zustand/vanilla';
import type { ReadonlyStore } from '@/core/store';
import type { FightEvent } from '../../rules/fight/events';

interface PlaybackState {
  /** All that has happened since the fight came on screen. The rules are past all of it. */
  readonly events: readonly FightEvent[];
  /** The index of the event on show, or the length when the screen has caught up. */
  readonly cursor: number;
}

interface Playback {
  readonly store: ReadonlyStore<PlaybackState>;
  readonly add: (event: FightEvent) => void;
  readonly next: () => void;
  /** Goes straight to the last event. */
  readonly hurry: () => void;
}

export function createPlayback(): Playback {
  const store = createStore<PlaybackState>(() => ({ events: [], cursor: 0 }));
  return {
    store,
    add: (event) => store.setState(({ events }) => ({ events: [...events, event] })),
    next: () =>
      store.setState(({ events, cursor }) => ({ cursor: Math.min(events.length, cursor + 1) })),
    hurry: () =>
      store.setState(({ events, cursor }) => ({ cursor: Math.max(cursor, events.length - 1) })),
  };
}

const opensTurn = ({ type }: FightEvent): boolean => type === 'cardPlayed' || type === 'waited';

/** The events from the last play or wait at or before `index`. */
export const turnAt = (events: readonly FightEvent[], index: number): readonly FightEvent[] =>
  events.slice(Math.max(0, events.slice(0, index + 1).findLastIndex(opensTurn)));
