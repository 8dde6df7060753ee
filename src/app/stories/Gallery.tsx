import type { ReactNode } from 'react';
import type { Sheet } from '@/art/kit';
import { Picture } from '@/ui';
import styles from './Gallery.module.css';

/** Every drawing of a sheet at its own size, under its name. */
export function Gallery({ sheet }: { readonly sheet: Sheet }): ReactNode {
  return (
    <div className={styles.gallery}>
      {Object.entries(sheet).map(([name, drawing]) => (
        <figure key={name}>
          <Picture drawing={drawing} size={Math.max(drawing.bounds.width, drawing.bounds.height)} />
          <figcaption>{name}</figcaption>
        </figure>
      ))}
    </div>
  );
}
