import type { ReactNode } from 'react';
import styles from './ScrollingBody.module.css';

// Safari lets the keyboard scroll only what it can focus.
function focusableWhileOverflowing(body: HTMLDivElement): () => void {
  const observer = new ResizeObserver(() => {
    if (body.scrollHeight > body.clientHeight) body.tabIndex = 0;
    else body.removeAttribute('tabindex');
  });
  for (const box of [body, ...body.children]) observer.observe(box);
  return () => observer.disconnect();
}

/** The middle of a popup or a sheet. */
export function ScrollingBody({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div ref={focusableWhileOverflowing} className={styles.body}>
      <div className={styles.content}>{children}</div>
    </div>
  );
}
