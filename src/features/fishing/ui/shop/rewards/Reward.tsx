import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFlight } from '@/ui';
import { fishingCoin } from '../../../art/coin';
import type { FishingAction } from '../../../rules/actions';
import { ShopButton } from '../ShopButton';
import { Done } from '../Card';
import { Coins } from '../../Coins';

const FLYING_COINS = 8;

interface RewardProps {
  readonly status: 'open' | 'ready' | 'claimed';
  readonly coins: number;
  readonly action: FishingAction;
}

export function Reward({ status, coins, action }: RewardProps): ReactNode {
  const { t } = useTranslation('shop');
  const fly = useFlight();
  const flyCoins = (from: HTMLElement): void =>
    fly({ from, to: 'fishingCoins', picture: fishingCoin, count: FLYING_COINS });
  if (status === 'open') return <Coins amount={coins} />;
  if (status === 'claimed') return <Done>{t('claimed')}</Done>;
  return (
    <ShopButton variant="gold" action={action} onDone={flyCoins} price={<Coins amount={coins} />}>
      {t('claim')}
    </ShopButton>
  );
}
