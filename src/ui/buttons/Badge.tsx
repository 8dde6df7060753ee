import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { VisuallyHidden } from '../layout/Text';
import styles from './Badge.module.css';

const MOST_SHOWN = 99;

interface BadgeProps {
  /** A count or a short mark such as "!". Zero shows nothing. */
  readonly children?: ReactNode;
  /** What a screen reader says in its place. */
  readonly label?: string;
  readonly tone?: 'gold' | 'red' | 'fir';
  readonly className?: string;
}

export function Badge({ children, label, tone = 'gold', className }: BadgeProps): ReactNode {
  if (!children) return null;
  const mark = typeof children === 'number' && children > MOST_SHOWN ? `${MOST_SHOWN}+` : children;
  return (
    <span className={clsx(styles.badge, styles[tone], className)}>
      <span aria-hidden={label ? true : undefined}>{mark}</span>
      {label && <VisuallyHidden>{label}</VisuallyHidden>}
    </span>
  );
}
