import type { CardsRefusal } from '../../rules/reducer';
import { useWords } from '../useWords';

export function useRefusalText(): (why: CardsRefusal | undefined) => string | undefined {
  const { t } = useWords();
  return (why) => {
    if (why?.code === 'notEnoughMoney')
      return t('refusals.notEnoughMoney', { missing: why.missing });
    return why && t(`refusals.${why.code}`);
  };
}
