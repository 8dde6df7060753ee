import type { ReactNode } from 'react';
import { usePress } from '../buttons/usePress';
import { plaqueLook } from '../layout/plaqueLook';
import { Icon } from '../pictures/Icon';
import styles from './Alarm.module.css';

interface AlarmProps {
  readonly shape: string;
  readonly tone: 'gold' | 'red';
  readonly onClick: () => void;
  readonly children: ReactNode;
}

/** A trouble in a few words, over a scene. Pressing it opens the remedies. */
export function Alarm({ shape, tone, onClick, children }: AlarmProps): ReactNode {
  const press = usePress({ onClick });
  return (
    <button type="button" {...plaqueLook(tone, styles.alarm)} onClick={press}>
      <Icon shape={shape} />
      <span>{children}</span>
    </button>
  );
}
