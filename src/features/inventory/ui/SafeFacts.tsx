import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Facts, useFormat } from '@/ui';
import { ItemAmount } from '@/ui/items';
import { type DepositId, depositPaysIn, INTEREST_PERCENT } from '../content/safe';
import { withInterest } from '../rules/safe';

interface SafeFactsProps {
  readonly deposit: DepositId;
  readonly count: number;
}

export function SafeFacts({ deposit, count }: SafeFactsProps): ReactNode {
  const { t } = useTranslation('inventory');
  const format = useFormat();
  const item = depositPaysIn[deposit];
  return (
    <Facts
      rows={[
        { label: t('safe.inside'), value: <ItemAmount item={item} count={count} /> },
        { label: t('safe.interest'), value: `+${format.percent(INTEREST_PERCENT / 100)}` },
        { label: t('safe.payout'), value: <ItemAmount item={item} count={withInterest(count)} /> },
      ]}
    />
  );
}
