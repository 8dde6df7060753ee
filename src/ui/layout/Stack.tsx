import { clsx } from 'clsx';
import type { HTMLAttributes, ReactNode } from 'react';
import styles from './Stack.module.css';

interface StackProps extends HTMLAttributes<HTMLDivElement> {
  /** A step of the spacing scale. */
  readonly gap?: 0 | 1 | 2 | 3 | 4 | 5 | 6;
  readonly align?: 'start' | 'center' | 'end' | 'stretch' | 'baseline';
  readonly justify?: 'start' | 'center' | 'end' | 'space-between';
  readonly wrap?: boolean;
}

function Flex({ gap, align, justify, wrap, style, ...rest }: StackProps): ReactNode {
  const layout = {
    gap: gap ? `var(--space-${gap})` : 0,
    alignItems: align,
    justifyContent: justify,
  };
  return <div {...rest} style={{ ...layout, flexWrap: wrap ? 'wrap' : undefined, ...style }} />;
}

export function Stack({ className, gap = 3, ...rest }: StackProps): ReactNode {
  return <Flex {...rest} gap={gap} className={clsx(styles.stack, className)} />;
}

export function Row({ className, gap = 2, ...rest }: StackProps): ReactNode {
  return <Flex {...rest} gap={gap} className={clsx(styles.row, className)} />;
}
