import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount, Picture } from '@/ui';
import { CurrencyCounter } from '@/ui/currencies';
import { fishingCoin } from '../art/coin';
import { useFishingState } from './context';

export function Coins({ amount }: { readonly amount: number }): ReactNode {
  const { t } = useTranslation('fishing');
  const words = t('coinCount', { count: amount });
  return <Amount drawing={fishingCoin} count={amount} words={words} size={22} exact />;
}

export function Purse(): ReactNode {
  const { t } = useTranslation('fishing');
  const coins = useFishingState((state) => state.coins);
  return (
    <CurrencyCounter
      of="fishingCoins"
      label={t('coins')}
      picture={<Picture drawing={fishingCoin} size={26} />}
      value={coins}
      flightTarget="fishingCoins"
    />
  );
}
