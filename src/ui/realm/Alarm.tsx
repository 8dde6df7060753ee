import type { ReactNode } from 'react';
import { usePress } from '../buttons/usePress';
import { plaqueLook } from '../layout/plaqueLook';
import { Icon } from '../pictures/Icon';
import { Countdown } from '../readouts/Countdown';
import styles from './Alarm.module.css';

interface AlarmProps {
  readonly shape: string;
  readonly tone: 'gold' | 'red';
  readonly onClick: () => void;
  /** One word that stands for `words` on a phone. */
  readonly brief: string;
  readonly words: string;
  /** When the trouble comes, unless it is here. */
  readonly at?: number;
}

/** A trouble in a few words, over a scene. Pressing it opens the remedies. */
export function Alarm({ shape, tone, onClick, brief, words, at }: AlarmProps): ReactNode {
  const press = usePress({ onClick });
  return (
    <button type="button" {...plaqueLook(tone, styles.alarm)} onClick={press}>
      <Icon shape={shape} className={at === undefined ? undefined : styles.besideTime} />
      <span aria-hidden className={styles.brief}>
        {brief}
      </span>
      <span className={styles.words}>{words}</span>{' '}
      {at !== undefined && <Countdown short until={at} />}
    </button>
  );
}
