import { type ReactNode, useEffect } from 'react';
import { FRAME_DEPTH, vineFrame, vineTile } from '@/art/ornament/vine';
import { cssImage } from '../pictures/pictureUrl';
import styles from './Page.module.css';

// Android offers a menu for any link or picture that a finger rests on.
function withoutLongPressMenu(): () => void {
  const refuse = (event: PointerEvent): void => {
    const inField = event.target instanceof Element && event.target.matches('input, textarea');
    if (event.pointerType === 'touch' && !inField) event.preventDefault();
  };
  document.addEventListener('contextmenu', refuse);
  return () => document.removeEventListener('contextmenu', refuse);
}

/** The book page that fills the window. Screens position themselves against its inside. */
export function Page({ children }: { readonly children?: ReactNode }): ReactNode {
  useEffect(() => withoutLongPressMenu(), []);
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
