import type { ReactNode } from 'react';
import styles from './HowToPlay.module.css';

interface Step {
  readonly picture: ReactNode;
  readonly title?: string;
  readonly text: string;
}

export function HowToPlay({ steps }: { readonly steps: readonly Step[] }): ReactNode {
  return (
    <ol className={styles.steps}>
      {steps.map(({ picture, title, text }, index) => (
        <li key={text} className={styles.step}>
          <div className={styles.picture}>
            {picture}
            <span className={styles.number} aria-hidden>
              {index + 1}
            </span>
          </div>
          <p>
            {title && <strong className={styles.title}>{title}</strong>}
            {text}
          </p>
        </li>
      ))}
    </ol>
  );
}
