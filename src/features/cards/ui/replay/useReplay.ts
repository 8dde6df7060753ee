import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { sum } from '@/core/collections';
import { createEmitter } from '@/core/events';
import { refuse } from '@/core/result';
import { useStage } from '@/stage';
import type { Playback } from '../../rules/replay/playback';
import { isFightEvent, NOT_NOW, type RunEvent } from '../../rules/run/actions';
import type { Run } from '../../rules/run/state';
import { useCardsState } from '../context';
import { beatOf, PACES } from '../fight/beats';
import type { Table } from '../run/table';

const PAUSE_MS = 900;
/** A drag passes many moves, and only the one it rests on is drawn. */
const SETTLE_MS = 150;

interface Replay {
  readonly table: Table;
  /** How many moves are behind, or will be once a seek settles. */
  readonly position: number;
  /** Changes with each seek, after which nothing on screen follows from what was there. */
  readonly seeks: number;
  readonly advance: () => void;
  readonly seek: (position: number) => void;
}

const isOnCanvas = ({ stage }: Run): boolean =>
  stage.kind === 'map' || (stage.kind === 'fight' && !stage.fight.outcome);

/** Takes a recorded run's moves in turn, each once the last has been seen. */
export function useReplay({ start, steps }: Playback, isPaused: boolean): Replay {
  const speed = useCardsState((state) => state.playbackSpeed);
  const isCanvasBlank = useStore(useStage().status, ({ status }) => status === 'loading');
  const [events] = useState(createEmitter<RunEvent>);
  const [done, setDone] = useState(0);
  const [sought, seek] = useState<number>();
  const [seeks, setSeeks] = useState(0);
  const [heading, setHeading] = useState<number>();
  const last = steps[done - 1];
  const next = steps[done];
  const run = last?.run ?? start;
  const isHeld = isPaused || sought !== undefined || (isCanvasBlank && isOnCanvas(run));

  function advance(): void {
    if (!next) return;
    setDone(done + 1);
    setHeading(undefined);
    for (const event of next.events) events.emit(event, 0);
  }

  const goOn = useEffectEvent(() =>
    next?.action.type === 'enterRoom' && heading === undefined
      ? setHeading(next.action.column)
      : advance(),
  );
  useEffect(() => {
    if (isHeld) return undefined;
    const beats = speed === 'instant' ? [] : (last?.events ?? []).filter(isFightEvent).map(beatOf);
    const shown = heading === undefined ? sum(beats.map(({ length }) => length)) : 0;
    const timer = setTimeout(() => goOn(), (PAUSE_MS + shown) / PACES[speed]);
    return () => clearTimeout(timer);
  }, [last, heading, isHeld, speed]);

  useEffect(() => {
    if (sought === undefined) return undefined;
    const timer = setTimeout(() => {
      setDone(sought);
      setHeading(undefined);
      setSeeks((count) => count + 1);
      seek(undefined);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [sought]);

  const table = useMemo(
    (): Table => ({
      run,
      events,
      isReplay: true,
      heading,
      dispatch: () => refuse(NOT_NOW),
      whyNot: () => undefined,
    }),
    [run, events, heading],
  );
  return { table, position: sought ?? done, seeks, advance, seek };
}
