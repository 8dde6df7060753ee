import type { ReactNode } from 'react';
import { MoreBelow } from '../run/MoreBelow';
import styles from './Exit.module.css';

/** The way on, which stays in sight while a long page scrolls. It follows the page. */
export function Exit({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div className={styles.exit} data-exit>
      {children}
      <MoreBelow className={styles.more} />
    </div>
  );
}
