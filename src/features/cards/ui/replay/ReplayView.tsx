import { type ReactNode, useState } from 'react';
import {
  Glyph,
  Icon,
  isPopupOpen,
  Plaque,
  RoundButton,
  Slider,
  takeLostFocus,
  useKeyDown,
  useToast,
  VisuallyHidden,
} from '@/ui';
import type { Playback } from '../../rules/replay/playback';
import { PLAYBACK_SPEEDS } from '../../rules/state';
import { useCards, useCardsState } from '../context';
import { MARKS } from '../icons/marks';
import { RunView } from '../run/RunView';
import { TableContext } from '../run/table';
import { useWords } from '../useWords';
import styles from './ReplayView.module.css';
import { useReplay } from './useReplay';

interface ReplayViewProps {
  readonly playback: Playback;
  readonly onClose: () => void;
}

/** Steps a recorded run through the same screens that play one. */
export function ReplayView({ playback, onClose }: ReplayViewProps): ReactNode {
  const { t } = useWords();
  const cards = useCards();
  const toast = useToast();
  const speed = useCardsState((state) => state.playbackSpeed);
  const [isPaused, setPaused] = useState(false);
  const { table, position, seeks, advance, seek } = useReplay(playback, isPaused);
  const moves = playback.steps.length;

  useKeyDown((event) => {
    if (event.code !== 'Escape' || event.defaultPrevented || isPopupOpen()) return;
    event.preventDefault();
    onClose();
  });

  function changeSpeed(): void {
    const next = PLAYBACK_SPEEDS[PLAYBACK_SPEEDS.indexOf(speed) + 1] ?? PLAYBACK_SPEEDS[0];
    cards.dispatch({ type: 'setPlaybackSpeed', speed: next });
    toast(`${t('speed.label')}: ${t(`speed.${next}`)}`);
  }

  return (
    <div className={styles.replay}>
      <div className={styles.screen} inert>
        <TableContext value={table}>
          <RunView key={seeks} tools={null} />
        </TableContext>
      </div>
      <VisuallyHidden ref={takeLostFocus} tabIndex={-1}>
        {t('replay.title')}
      </VisuallyHidden>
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
          refusal={position < moves ? undefined : t('replay.ended')}
          onClick={advance}
        />
        <div className={styles.progress}>
          <Slider
            label={t('replay.move')}
            value={position}
            max={moves}
            valueText={`${position}/${moves}`}
            onChange={seek}
          />
        </div>
        <RoundButton
          label={t('speed.label')}
          icon={<Icon shape={MARKS.speed} />}
          onClick={changeSpeed}
        />
      </Plaque>
    </div>
  );
}
