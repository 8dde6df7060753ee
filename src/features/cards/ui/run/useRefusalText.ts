import type { CardsRefusal } from '../../rules/reducer';
import { useWords } from '../useWords';

export function useRefusalText(): (why: CardsRefusal) => string {
  const { t } = useWords();
  return (why) => {
    if (why.code === 'notEnoughMoney')
      return t('refusals.notEnoughMoney', { missing: why.missing });
    return t(`refusals.${why.code}`);
  };
}
