import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { sum } from '@/core/collections';
import { createEmitter } from '@/core/events';
import { refuse } from '@/core/result';
import { Glyph, Icon, Meter, Plaque, RoundButton } from '@/ui';
import type { Playback } from '../../rules/replay/playback';
import { isFightEvent, NOT_NOW, type RunEvent } from '../../rules/run/actions';
import { PLAYBACK_SPEEDS } from '../../rules/state';
import { useCards, useCardsState } from '../context';
import { beatOf, PACES } from '../fight/beats';
import { MARKS } from '../icons/marks';
import { RunView } from '../run/RunView';
import { type Table, TableContext } from '../run/table';
import { useWords } from '../useWords';
import styles from './ReplayView.module.css';

const PAUSE_MS = 900;

interface ReplayViewProps {
  readonly playback: Playback;
  readonly onClose: () => void;
}

/** Steps a recorded run through the same screens that play one. */
export function ReplayView({ playback: { start, steps }, onClose }: ReplayViewProps): ReactNode {
  const { t } = useWords();
  const cards = useCards();
  const speed = useCardsState((state) => state.playbackSpeed);
  const [events] = useState(createEmitter<RunEvent>);
  const [done, setDone] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const last = steps[done - 1];
  const run = last?.run ?? start;
  const table = useMemo(
    (): Table => ({
      run,
      events,
      isReplay: true,
      dispatch: () => refuse(NOT_NOW),
      whyNot: () => undefined,
    }),
    [run, events],
  );

  function advance(): void {
    const step = steps[done];
    if (!step) return;
    setDone(done + 1);
    for (const event of step.events) events.emit(event, 0);
  }

  const advanceInTime = useEffectEvent(advance);
  useEffect(() => {
    if (isPaused) return undefined;
    const beats = speed === 'instant' ? [] : (last?.events ?? []).filter(isFightEvent).map(beatOf);
    const timer = setTimeout(
      () => advanceInTime(),
      (PAUSE_MS + sum(beats.map(({ length }) => length))) / PACES[speed],
    );
    return () => clearTimeout(timer);
  }, [last, isPaused, speed]);

  const nextSpeed = PLAYBACK_SPEEDS[PLAYBACK_SPEEDS.indexOf(speed) + 1] ?? PLAYBACK_SPEEDS[0];

  return (
    <div className={styles.replay}>
      <div className={styles.screen} inert>
        <TableContext value={table}>
          <RunView tools={null} />
        </TableContext>
      </div>
      <Plaque padding="tight" className={styles.controls}>
        <RoundButton
          label={t('replay.stop')}
          tone="red"
          icon={<Glyph name="close" />}
          onClick={onClose}
        />
        <RoundButton
          label={t(isPaused ? 'replay.resume' : 'replay.pause')}
          icon={<Icon shape={isPaused ? MARKS.play : MARKS.pause} />}
          onClick={() => setPaused(!isPaused)}
        />
        <RoundButton
          label={t('replay.step')}
          icon={<Glyph name="arrow" />}
          refusal={done < steps.length ? undefined : t('replay.ended')}
          onClick={advance}
        />
        <Meter
          captioned
          className={styles.progress}
          label={t(`speed.${speed}`)}
          value={done}
          max={steps.length}
          valueText={`${done}/${steps.length}`}
        />
        <RoundButton
          label={t('speed.label')}
          icon={<Icon shape={MARKS.speed} />}
          onClick={() => cards.dispatch({ type: 'setPlaybackSpeed', speed: nextSpeed })}
        />
      </Plaque>
    </div>
  );
}
