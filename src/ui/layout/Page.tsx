import type { ReactNode } from 'react';
import { FRAME_DEPTH, vineFrame, vineTile } from '@/art/ornament/vine';
import { cssImage } from '../pictures/pictureUrl';
import styles from './Page.module.css';

/** The book page that fills the window. Screens position themselves against its inside. */
export function Page({ children }: { readonly children?: ReactNode }): ReactNode {
  const frame = { borderImageSource: cssImage(vineFrame), borderImageSlice: FRAME_DEPTH };
  return (
    <div className={styles.page}>
      <div className={styles.frame} style={frame}>
        <div className={styles.content}>{children}</div>
      </div>
    </div>
  );
}

export function VineRule(): ReactNode {
  return <hr className={styles.rule} style={{ backgroundImage: cssImage(vineTile) }} />;
}
