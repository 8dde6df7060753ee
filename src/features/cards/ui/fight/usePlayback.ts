import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { createEmitter, type Events } from '@/core/events';
import { useAnnounce, usePopupHold } from '@/ui';
import { useSound } from '@/ui/services';
import type { FightEvent } from '../../rules/fight/events';
import { isFightEvent } from '../../rules/run/actions';
import type { Cue } from '../../scene/cues';
import { useCardsState } from '../context';
import { useTable } from '../run/table';
import { useWords } from '../useWords';
import { beatOf, PACES } from './beats';
import { logLine } from './logLine';
import { createPlayback, turnAt } from './playback';

const NEVER_SKIPPED: readonly FightEvent['type'][] = ['cardPlayed', 'damaged', 'died'];

interface Show {
  /** The event on show. With none, the screen is where the rules are. */
  readonly current: FightEvent | undefined;
  /** The whole play or wait that it is part of. */
  readonly turn: readonly FightEvent[];
  /** All that has been shown, the current event included. */
  readonly seen: readonly FightEvent[];
  readonly cues: Events<Cue>;
  readonly pace: number;
  readonly hurry: () => void;
}

/** Plays the fight's events back one by one, to the eye, the ear and the screen reader. */
export function usePlayback(): Show {
  const table = useTable();
  const words = useWords();
  const play = useSound();
  const announce = useAnnounce();
  const speed = useCardsState((state) => state.playbackSpeed);
  const [playback] = useState(createPlayback);
  const [cues] = useState(createEmitter<Cue>);
  const { events, cursor } = useStore(playback.store);
  const current = events[cursor];
  const turn = current ? turnAt(events, cursor) : [];
  usePopupHold(current !== undefined);

  const hear = useEffectEvent((event: FightEvent) => {
    // A shift takes no time, and must not lock the hand.
    if (event.type === 'cardShifted') return perform(event);
    playback.add(event);
    if (speed !== 'instant') return;
    playback.hurry();
    if (NEVER_SKIPPED.includes(event.type)) perform(event);
  });

  function perform(event: FightEvent): void {
    const beat = beatOf(event);
    if (beat.sound) play(beat.sound);
    for (const cue of beat.cues ?? []) cues.emit(cue, 0);
  }

  const present = useEffectEvent((event: FightEvent): number => {
    perform(event);
    if (event === events.at(-1))
      announce(turn.flatMap((told) => logLine(words, told) ?? []).join(' '));
    return beatOf(event).length / PACES[speed];
  });

  useLayoutEffect(
    () => table.events.onAny((event) => isFightEvent(event) && hear(event)),
    [table.events],
  );

  useEffect(() => {
    if (!current) return undefined;
    const timer = setTimeout(playback.next, present(current));
    return () => clearTimeout(timer);
  }, [current, playback]);

  return {
    current,
    turn,
    seen: events.slice(0, cursor + 1),
    cues,
    pace: PACES[speed],
    hurry: playback.hurry,
  };
}
