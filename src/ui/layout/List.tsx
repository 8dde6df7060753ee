import { clsx } from 'clsx';
import { type ReactNode, type Ref, useId } from 'react';
import styles from './List.module.css';

interface ListProps {
  readonly label?: string;
  readonly children: ReactNode;
}

export function List({ label, children }: ListProps): ReactNode {
  return (
    <ul className={styles.list} aria-label={label}>
      {children}
    </ul>
  );
}

interface ListRowProps {
  readonly ref?: Ref<HTMLLIElement>;
  readonly picture?: ReactNode;
  readonly title: ReactNode;
  readonly note?: ReactNode;
  /** A button, a price or a score at the row's end. A screen reader says the title on the way to it. */
  readonly action?: ReactNode;
  /** Marks the player's own row, the unread letter, the chosen tool. */
  readonly highlighted?: boolean;
  /** Anything more, under the note. */
  readonly children?: ReactNode;
  /** Longer text, which takes the row's whole width. */
  readonly below?: ReactNode;
}

export function ListRow({
  ref,
  picture,
  title,
  note,
  action,
  highlighted,
  children,
  below,
}: ListRowProps): ReactNode {
  const titleId = useId();
  return (
    <li ref={ref} className={clsx(styles.row, highlighted && styles.highlighted)}>
      <div className={styles.subject}>
        {picture !== undefined && <div className={styles.picture}>{picture}</div>}
        <div className={styles.words}>
          <div id={titleId} className={styles.title}>
            {title}
          </div>
          {note !== undefined && <div className={styles.note}>{note}</div>}
          {children}
        </div>
      </div>
      {action !== undefined && (
        <fieldset aria-labelledby={titleId} className={styles.action}>
          {action}
        </fieldset>
      )}
      {below !== undefined && <div className={styles.below}>{below}</div>}
    </li>
  );
}
