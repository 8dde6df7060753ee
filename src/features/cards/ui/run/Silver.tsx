import type { ReactNode } from 'react';
import { Icon, Numeral } from '@/ui';
import { MARKS } from '../icons/marks';
import { useWords } from '../useWords';

export function Silver({ amount }: { readonly amount: number }): ReactNode {
  const { t } = useWords();
  return (
    <span>
      <Icon shape={MARKS.money} label={t('silver')} /> <Numeral>{amount}</Numeral>
    </span>
  );
}
