import type { ReactNode } from 'react';
import { Amount } from '@/ui';
import type { Reward } from '../content/errands';
import styles from './Prizes.module.css';
import { usePrizes } from './usePrizes';

export function Prizes({ reward }: { readonly reward: Reward }): ReactNode {
  const prizesOf = usePrizes();
  return (
    <span className={styles.prizes}>
      {prizesOf(reward).map(({ drawing, count, words }) => (
        <Amount key={words} drawing={drawing} count={count} words={words} />
      ))}
    </span>
  );
}
