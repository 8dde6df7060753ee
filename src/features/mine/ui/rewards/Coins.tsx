import type { ReactNode } from 'react';
import { mineCoin } from '@/art/items';
import { Numeral, Picture, useFormat, VisuallyHidden } from '@/ui';
import styles from './Coins.module.css';
import { useRewardText } from './useRewardText';

/** A sum of mine coins that fits in a line of text or on a button. */
export function Coins({ amount }: { readonly amount: number }): ReactNode {
  const wordsFor = useRewardText();
  const format = useFormat();
  return (
    <span className={styles.coins}>
      <Picture drawing={mineCoin} size={24} />
      <Numeral aria-hidden>{format.compact(amount)}</Numeral>
      <VisuallyHidden>{wordsFor({ reward: 'coins', amount })}</VisuallyHidden>
    </span>
  );
}
