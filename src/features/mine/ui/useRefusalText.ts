import { useTranslation } from 'react-i18next';
import { useFormat } from '@/ui';
import { useItemText } from '@/ui/items';
import type { WhyNot } from '../store';

export function useRefusalText(): (why: WhyNot) => string {
  const { t } = useTranslation('mine');
  const { notEnough } = useItemText();
  const format = useFormat();
  return (why) => {
    switch (why.code) {
      case 'notEnoughItems':
        return notEnough(why);
      case 'notEnoughCoins':
        return t('refusals.notEnoughCoins', {
          count: why.missing,
          amount: format.number(why.missing),
        });
      case 'adPackLater':
        return t('refusals.adPackLater', { time: format.duration(why.wait) });
      case 'levelTooLow':
        return t('refusals.levelTooLow', { level: why.level });
      case 'tooManyPlans':
        return t('refusals.tooManyPlans', { most: why.most });
      default:
        return t(`refusals.${why.code}`);
    }
  };
}
