import type { ReactNode } from 'react';
import { sunWheel } from '@/art/ornament/wheel';
import { Picture } from '../pictures/Picture';
import styles from './EmptyNote.module.css';

interface EmptyNoteProps {
  readonly picture?: ReactNode;
  /** Says why nothing is here, and how to get something. */
  readonly children: ReactNode;
  readonly action?: ReactNode;
}

export function EmptyNote({ picture, children, action }: EmptyNoteProps): ReactNode {
  return (
    <div className={styles.note}>
      <div className={styles.picture}>{picture ?? <Picture drawing={sunWheel} />}</div>
      <p>{children}</p>
      {action}
    </div>
  );
}
