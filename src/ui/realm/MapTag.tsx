import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './MapTag.module.css';

interface MapTagProps {
  readonly tone?: 'cream' | 'gold' | 'plum' | 'grey' | 'red' | 'fir' | 'blue';
  readonly children: ReactNode;
}

/** A label on a picture, where a plaque would cover too much. */
export function MapTag({ tone = 'cream', children }: MapTagProps): ReactNode {
  return (
    <span className={clsx(styles.tag, styles[tone])} data-tone={tone}>
      {children}
    </span>
  );
}
