import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Numeral } from '@/ui';
import styles from './Chronicle.module.css';

interface ChronicleLine {
  readonly time: string;
  readonly text: string;
  readonly isStressed?: boolean;
}

/** Lines with their time in the margin, given once for those that share it. */
export function Chronicle({ lines }: { readonly lines: readonly ChronicleLine[] }): ReactNode {
  return (
    <ol className={styles.chronicle}>
      {lines.map(({ time, text, isStressed }, index) => {
        const isNew = time !== lines[index - 1]?.time;
        return (
          <li key={index} className={clsx(isNew && styles.first, isStressed && styles.stressed)}>
            <Numeral>{isNew && time}</Numeral>
            {text}
          </li>
        );
      })}
    </ol>
  );
}
