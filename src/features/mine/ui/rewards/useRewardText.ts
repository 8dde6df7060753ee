import { useTranslation } from 'react-i18next';
import { useFormat } from '@/ui';
import { useItemText } from '@/ui/items';
import type { Reward } from '../../content/rewards';

/** Such as "12 coins" or "1 shovel". */
export function useRewardText(): (reward: Reward) => string {
  const { t } = useTranslation('mine');
  const items = useItemText();
  const format = useFormat();
  return ({ reward, amount }) =>
    reward === 'coins'
      ? t('coins.amount', { count: amount, amount: format.number(amount) })
      : items.amount(reward, amount);
}
