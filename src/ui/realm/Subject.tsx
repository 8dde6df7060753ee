import type { ReactNode } from 'react';
import type { Drawing } from '@/art/kit';
import { Picture } from '../pictures/Picture';
import styles from './Subject.module.css';

interface SubjectProps {
  readonly drawing: Drawing;
  readonly heading: string;
  readonly children?: ReactNode;
}

/** What a window is about: its picture, and a few words beside it. */
export function Subject({ drawing, heading, children }: SubjectProps): ReactNode {
  return (
    <div className={styles.subject}>
      <div className={styles.frame}>
        <Picture drawing={drawing} size={84} />
      </div>
      <div>
        <strong className={styles.heading}>{heading}</strong>
        {children}
      </div>
    </div>
  );
}
