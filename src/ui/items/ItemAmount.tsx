import type { ReactNode } from 'react';
import { useFormat } from '../format/useFormat';
import { Numeral, VisuallyHidden } from '../layout/Text';
import styles from './ItemAmount.module.css';
import { ItemPicture } from './ItemPicture';
import type { Amount } from './itemsIn';
import { useItemText } from './useItemText';

interface ItemAmountProps extends Amount {
  readonly size?: number;
}

/** A picture and a number that fit in a line of text or a button's price. */
export function ItemAmount({ item, count, size = 26 }: ItemAmountProps): ReactNode {
  const { amount } = useItemText();
  const format = useFormat();
  return (
    <span className={styles.amount}>
      <ItemPicture item={item} size={size} />
      <Numeral aria-hidden>{format.compact(count)}</Numeral>
      <VisuallyHidden>{amount(item, count)}</VisuallyHidden>
    </span>
  );
}
