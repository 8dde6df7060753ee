import type { HTMLAttributes, ReactNode } from 'react';
import styles from './Plaque.module.css';
import { plaqueLook, type Tone } from './plaqueLook';

interface PlaqueProps extends HTMLAttributes<HTMLElement> {
  readonly tone?: Tone;
  readonly padding?: 'tight' | 'normal' | 'roomy';
  readonly as?: 'div' | 'section' | 'span' | 'p' | 'li' | 'header';
}

/** The board that all text sits on. */
export function Plaque({
  tone = 'cream',
  padding = 'normal',
  as: Tag = 'div',
  className,
  style,
  ...rest
}: PlaqueProps): ReactNode {
  const look = plaqueLook(tone, styles[padding], className);
  return <Tag {...rest} className={look.className} style={{ ...look.style, ...style }} />;
}
