import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Text.module.css';

interface TitleProps extends ComponentProps<'h2'> {
  readonly level?: 1 | 2 | 3;
  readonly size?: 'small' | 'medium' | 'large';
}

export function Title({ level = 2, size = 'medium', className, ...rest }: TitleProps): ReactNode {
  const Tag = `h${level}` as const;
  return <Tag {...rest} className={clsx(styles.title, styles[size], className)} />;
}

/** Figures in the sans face, whose 1 can't be taken for an I. */
export function Numeral({ className, ...rest }: ComponentProps<'span'>): ReactNode {
  return <span {...rest} className={clsx(styles.numeral, className)} />;
}

/** Small print that explains the figures near it. */
export function Note({ children }: { readonly children: ReactNode }): ReactNode {
  return <p className={styles.note}>{children}</p>;
}

export function VisuallyHidden(props: Omit<ComponentProps<'span'>, 'className'>): ReactNode {
  return <span {...props} className={styles.hidden} />;
}
