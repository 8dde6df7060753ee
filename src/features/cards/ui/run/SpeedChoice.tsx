import type { ReactNode } from 'react';
import { Choice } from '@/ui';
import { PLAYBACK_SPEEDS } from '../../rules/state';
import { useCards, useCardsState } from '../context';
import { useWords } from '../useWords';
import styles from './SpeedChoice.module.css';

export function SpeedChoice(): ReactNode {
  const { t } = useWords();
  const { dispatch } = useCards();
  return (
    <div className={styles.speeds}>
      <Choice
        label={t('speed.label')}
        options={PLAYBACK_SPEEDS.map((value) => ({ value, label: t(`speed.${value}`) }))}
        value={useCardsState((state) => state.playbackSpeed)}
        onChange={(speed) => dispatch({ type: 'setPlaybackSpeed', speed })}
      />
    </div>
  );
}
