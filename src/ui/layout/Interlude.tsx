import type { ReactNode } from 'react';
import styles from './Interlude.module.css';
import { Plaque } from './Plaque';

/** One plaque on a dark page, where there is no scene to show. */
export function Interlude({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div className={styles.page}>
      <Plaque padding="roomy" className={styles.plaque}>
        {children}
      </Plaque>
    </div>
  );
}
