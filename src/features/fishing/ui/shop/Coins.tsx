import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Counter, Numeral, Picture, useFormat, VisuallyHidden } from '@/ui';
import { fishingCoin } from '../../art/coin';
import { useFishingState } from '../context';
import styles from './Shop.module.css';

/** A sum that fits in a line of text or on a button. */
export function Coins({ amount }: { readonly amount: number }): ReactNode {
  const { t } = useTranslation('shop');
  const format = useFormat();
  return (
    <span className={styles.coins}>
      <Picture drawing={fishingCoin} size={22} />
      <Numeral aria-hidden>{format.number(amount)}</Numeral>
      <VisuallyHidden>{t('coins', { count: amount })}</VisuallyHidden>
    </span>
  );
}

export function Purse(): ReactNode {
  const { t } = useTranslation('fishing');
  const coins = useFishingState((state) => state.coins);
  return (
    <Counter
      label={t('coins')}
      picture={<Picture drawing={fishingCoin} size={28} />}
      value={coins}
      flightTarget="fishingCoins"
    />
  );
}
