import type { ReactNode } from 'react';
import { itemDrawings } from '@/art/items';
import { Amount } from '../readouts/Amount';
import type { Amount as ItemCount } from './itemsIn';
import { useItemText } from './useItemText';

export function ItemAmount({
  item,
  count,
  size = 26,
}: ItemCount & { readonly size?: number }): ReactNode {
  const { amount } = useItemText();
  return (
    <Amount drawing={itemDrawings[item]} count={count} words={amount(item, count)} size={size} />
  );
}
