import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FishingAction } from '../../../rules/actions';
import { ActionButton } from '../ActionButton';
import { Done } from '../Card';
import { Coins } from '../Coins';

interface RewardProps {
  readonly status: 'open' | 'ready' | 'claimed';
  readonly coins: number;
  readonly action: FishingAction;
}

export function Reward({ status, coins, action }: RewardProps): ReactNode {
  const { t } = useTranslation('shop');
  if (status === 'open') return <Coins amount={coins} />;
  if (status === 'claimed') return <Done>{t('claimed')}</Done>;
  return (
    <ActionButton variant="gold" action={action} price={<Coins amount={coins} />}>
      {t('claim')}
    </ActionButton>
  );
}
