import type { ReactNode } from 'react';
import { focusableWhileOverflowing } from '../layout/focusableWhileOverflowing';
import styles from './ScrollingBody.module.css';

/** The middle of a popup or a sheet. */
export function ScrollingBody({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div ref={focusableWhileOverflowing} className={styles.body} data-popup-body>
      <div className={styles.content}>{children}</div>
    </div>
  );
}
