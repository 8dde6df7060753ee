import type { ReactNode } from 'react';
import { Picture } from '@/ui';
import { backdropSheets, edgeSheets } from '../../art/fightSheets';
import type { LandId } from '../../content/ids';
import styles from './Landscape.module.css';

/** A land as its fights show it, to stand behind a page. */
export function Landscape({ land }: { readonly land: LandId }): ReactNode {
  const { backdrop } = backdropSheets[land];
  const { edge } = edgeSheets[land];
  return (
    <div className={styles.landscape}>
      <Picture drawing={backdrop} size={backdrop.bounds.width} className={styles.backdrop} />
      <Picture drawing={edge} size={edge.bounds.height} className={styles.left} />
      <Picture drawing={edge} size={edge.bounds.height} className={styles.right} />
    </div>
  );
}
