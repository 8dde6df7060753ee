import { useTranslation } from 'react-i18next';
import type { ItemId, NotEnoughItems } from '@/core/items';

interface ItemText {
  readonly name: (item: ItemId) => string;
  /** Such as "3 keys". In Russian it is in the nominative. */
  readonly amount: (item: ItemId, count: number) => string;
  readonly notEnough: (refusal: NotEnoughItems) => string;
}

export function useItemText(): ItemText {
  const { t } = useTranslation('items');
  return {
    name: (item) => t(`${item}.name`),
    amount: (item, count) => t(`${item}.amount`, { count }),
    notEnough: ({ item, missing }) => t(`${item}.missing`, { count: missing }),
  };
}
