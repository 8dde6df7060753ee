import type { ReactNode } from 'react';
import styles from './Tablecloth.module.css';

interface TableclothProps {
  readonly bar: ReactNode;
  readonly children: ReactNode;
}

/** A bar of tools over a page that scrolls if it must. */
export function Tablecloth({ bar, children }: TableclothProps): ReactNode {
  return (
    <div className={styles.table}>
      {bar}
      <div className={styles.scroll}>
        <div className={styles.page}>{children}</div>
      </div>
    </div>
  );
}
