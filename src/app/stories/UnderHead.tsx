import type { ReactNode } from 'react';
import styles from './UnderHead.module.css';

/** Leaves the storyteller's row empty, so that a story has the room that its screen has in the game. */
export function UnderHead({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.screen}>{children}</div>;
}
