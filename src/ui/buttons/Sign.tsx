import { clsx } from 'clsx';
import type { HTMLAttributes, ReactNode } from 'react';
import { plaqueLook } from '../layout/plaqueLook';
import { Badge } from './Badge';
import styles from './Sign.module.css';
import { type Pressable, usePress } from './usePress';

interface SignProps
  extends Omit<Pressable, 'refusal'>, Omit<HTMLAttributes<HTMLElement>, 'onClick' | 'children'> {
  readonly icon: ReactNode;
  readonly name: string;
  readonly badge?: ReactNode;
  /** What a screen reader says in place of the badge. */
  readonly badgeLabel?: string;
  /** Makes it a link; otherwise it is a button. */
  readonly href?: string;
}

/** The name of a place that can be entered. */
export function Sign(props: SignProps): ReactNode {
  const { icon, name, badge, badgeLabel, href, className, onClick, sound, ...rest } = props;
  const shared = {
    ...rest,
    className: clsx(styles.sign, className),
    onClick: usePress({ onClick, sound }),
  };
  const face = (
    <>
      <span className={styles.roundel}>{icon}</span>
      <span {...plaqueLook('cream', styles.name)}>{name}</span>{' '}
      <Badge className={styles.badge} label={badgeLabel}>
        {badge}
      </Badge>
    </>
  );
  return href === undefined ? (
    <button type="button" {...shared}>
      {face}
    </button>
  ) : (
    <a href={href} draggable={false} {...shared}>
      {face}
    </a>
  );
}
