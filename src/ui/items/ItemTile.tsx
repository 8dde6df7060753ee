import type { ReactNode } from 'react';
import { useFormat } from '../format/useFormat';
import { Numeral, VisuallyHidden } from '../layout/Text';
import { ItemPicture } from './ItemPicture';
import type { Amount } from './itemsIn';
import styles from './ItemTile.module.css';
import { useItemText } from './useItemText';

/** An item in a niche, with its count on a tag. `--niche` and `--niche-rim` recolour it. */
export function ItemTile({ item, count }: Amount): ReactNode {
  const { amount } = useItemText();
  const format = useFormat();
  return (
    <span className={styles.tile} data-item={item}>
      <span className={styles.niche}>
        <ItemPicture item={item} size={56} />
      </span>
      <Numeral aria-hidden className={styles.tag}>
        {format.compact(count)}
      </Numeral>
      <VisuallyHidden>{amount(item, count)}</VisuallyHidden>
    </span>
  );
}
