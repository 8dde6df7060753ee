import { isValidElement, type ReactElement, type ReactNode } from 'react';
import type { Drawing } from '@/art/kit';
import { Picture } from '../pictures/Picture';
import styles from './HowToPlay.module.css';
import { Popup } from './Popup';

interface Step {
  readonly picture: Drawing | ReactElement;
  readonly title?: string;
  readonly text: string;
}

interface HowToPlayProps {
  readonly title: string;
  readonly steps: readonly Step[];
  readonly onClose: () => void;
}

const isDrawing = (picture: Step['picture']): picture is Drawing => !isValidElement(picture);

/** A game's rules, as numbered pictures in a popup. */
export function HowToPlay({ steps, ...popup }: HowToPlayProps): ReactNode {
  return (
    <Popup {...popup}>
      <ol className={styles.steps}>
        {steps.map(({ picture, title, text }, index) => (
          <li key={text} className={styles.step}>
            <div className={styles.picture}>
              {isDrawing(picture) ? <Picture drawing={picture} size={52} /> : picture}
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
    </Popup>
  );
}
