import type { ReactNode } from 'react';
import type { Drawing } from '@/art/kit';
import { useFormat } from '../format/useFormat';
import { Numeral, VisuallyHidden } from '../layout/Text';
import { Picture } from '../pictures/Picture';
import styles from './Amount.module.css';

interface AmountProps {
  readonly drawing: Drawing;
  readonly count: number;
  /** The same in words, such as "12 coins", for screen readers. */
  readonly words: string;
  readonly size?: number;
  /** Every digit, for a price that "12.3K" would understate. */
  readonly exact?: boolean;
}

/** A picture and a number that fit in a line of text or a button's price. */
export function Amount({ drawing, count, words, size = 24, exact }: AmountProps): ReactNode {
  const format = useFormat();
  return (
    <span className={styles.amount}>
      <Picture drawing={drawing} size={size} />
      <Numeral aria-hidden>{(exact ? format.number : format.compact)(count)}</Numeral>
      <VisuallyHidden>{words}</VisuallyHidden>
    </span>
  );
}
