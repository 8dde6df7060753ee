import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import styles from './Awaiting.module.css';
import { Loading } from './Loading';

/** Stands over the page where a popup will open, and stops no tap. */
export function Awaiting(): ReactNode {
  return createPortal(
    <div className={styles.awaiting}>
      <Loading />
    </div>,
    document.body,
  );
}
