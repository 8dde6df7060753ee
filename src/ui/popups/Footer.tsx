import type { ReactNode } from 'react';
import { hemTile } from '@/art/ornament/embroidery';
import { cssImage } from '../pictures/pictureUrl';
import styles from './Footer.module.css';

/** The buttons of a popup or a sheet, below a stitched hem. */
export function Footer({ children }: { readonly children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <>
      <div className={styles.hem} style={{ backgroundImage: cssImage(hemTile) }} />
      <div className={styles.footer}>{children}</div>
    </>
  );
}
