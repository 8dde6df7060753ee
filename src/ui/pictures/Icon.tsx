import { clsx } from 'clsx';
import type { AriaAttributes, ReactNode } from 'react';
import styles from './Picture.module.css';

interface IconProps {
  /** From `import warPick from '~icons/game-icons/war-pick'`: path data in a square of 512. */
  readonly shape: string;
  /** Leave out where the text beside the icon already names it. */
  readonly label?: string;
  readonly className?: string;
}

/** An emblem in the colour and size of the text around it. */
export function Icon({ shape, label, className }: IconProps): ReactNode {
  return (
    <svg className={clsx(styles.icon, className)} viewBox="0 0 512 512" {...named(label)}>
      <path d={shape} />
    </svg>
  );
}

const glyphs = {
  close: 'M6 6L18 18M18 6L6 18',
  arrow: 'M3 12H20M14 5.5Q16 10 21 12Q16 14 14 18.5',
  back: 'M21 12H4M10 5.5Q8 10 3 12Q8 14 10 18.5',
  check: 'M4 13Q7 15 9.5 19Q13 10 20 5',
  plus: 'M12 4.5V19.5M4.5 12H19.5',
  minus: 'M4.5 12H19.5',
  star: 'M12 2.5L14.9 8.8L21.7 9.6L16.7 14.3L18 21L12 17.6L6 21L7.3 14.3L2.3 9.6L9.1 8.8Z',
  question: 'M7.5 8A4.5 4.5 0 1 1 14 12Q12 13 12 15M12 20.3V20.4',
} as const;

interface GlyphProps extends Omit<IconProps, 'shape'> {
  readonly name: keyof typeof glyphs;
}

/** A sign that the fonts lack. */
export function Glyph({ name, label, className }: GlyphProps): ReactNode {
  const classes = clsx(styles.icon, styles.glyph, name === 'star' && styles.solid, className);
  return (
    <svg className={classes} viewBox="0 0 24 24" {...named(label)}>
      <path d={glyphs[name]} />
    </svg>
  );
}

const named = (label: string | undefined): AriaAttributes & { role?: 'img' } =>
  label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true };
