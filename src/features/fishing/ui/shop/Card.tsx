import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Glyph, Note, Title } from '@/ui';
import styles from './Card.module.css';

interface CardProps {
  readonly label: string;
  readonly highlighted?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Card({ label, highlighted, className, children }: CardProps): ReactNode {
  return (
    <li
      data-card
      tabIndex={-1}
      aria-label={label}
      className={clsx(styles.card, highlighted && styles.highlighted, className)}
    >
      {children}
    </li>
  );
}

interface CardsProps {
  readonly narrow?: boolean;
  readonly children: ReactNode;
}

/** As many columns as fit. */
export function Cards({ narrow, children }: CardsProps): ReactNode {
  return <ul className={clsx(styles.cards, narrow && styles.narrow)}>{children}</ul>;
}

interface CardHeadProps {
  readonly picture?: ReactNode;
  readonly title: string;
  readonly note?: ReactNode;
  readonly action?: ReactNode;
}

export function CardHead({ picture, title, note, action }: CardHeadProps): ReactNode {
  return (
    <div className={styles.head}>
      {picture}
      <div className={styles.words}>
        <b>{title}</b>
        {note && <Note>{note}</Note>}
      </div>
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}

/** Stands where a button was, once there is nothing left to press. */
export function Done({ children }: { readonly children: string }): ReactNode {
  return (
    <span className={styles.done}>
      <Glyph name="check" /> {children}
    </span>
  );
}

export function Shelf({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <section className={styles.shelf}>
      <Title level={3} size="small">
        {title}
      </Title>
      {children}
    </section>
  );
}
