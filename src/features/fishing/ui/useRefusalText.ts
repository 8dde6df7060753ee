import { useTranslation } from 'react-i18next';
import { useItemText } from '@/ui/items';
import type { FishingRefusal } from '../rules/refusals';

export function useRefusalText(): (why: FishingRefusal) => string {
  const { t } = useTranslation('fishing');
  const { notEnough } = useItemText();
  return (why) => {
    if (why.code === 'notEnoughItems') return notEnough(why);
    if (why.code === 'notEnoughCoins') return t('notEnoughCoins', { count: why.missing });
    return t(`refusals.${why.code}`);
  };
}
