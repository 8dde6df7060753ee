import type { ReactNode } from 'react';
import { mineCoin } from '@/art/items';
import { Amount } from '@/ui';
import { useRewardText } from './useRewardText';

export function Coins({ amount }: { readonly amount: number }): ReactNode {
  const wordsFor = useRewardText();
  return (
    <Amount exact drawing={mineCoin} count={amount} words={wordsFor({ reward: 'coins', amount })} />
  );
}
