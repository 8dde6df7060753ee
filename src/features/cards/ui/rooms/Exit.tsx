import type { ReactNode } from 'react';
import styles from './Exit.module.css';

/** The way on, which stays in sight while a long page scrolls. It follows the page. */
export function Exit({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.exit}>{children}</div>;
}
