import type { ReactNode } from 'react';
import type { Bundle } from '@/core/items';
import { cssVariables } from '../cssVariables';
import styles from './BundleList.module.css';
import { ItemAmount } from './ItemAmount';
import { itemsIn } from './itemsIn';
import { ItemTile } from './ItemTile';
import { useItemText } from './useItemText';

interface BundleListProps {
  readonly items: Bundle;
  /** Named tiles that spring up in turn, after `--reveal-delay`; or one compact line. */
  readonly look?: 'tiles' | 'line';
  readonly label?: string;
}

export function BundleList({ items, look = 'tiles', label }: BundleListProps): ReactNode {
  const { name } = useItemText();
  const amounts = itemsIn(items);
  if (amounts.length === 0) return null;
  return (
    <ul className={styles[look]} aria-label={label}>
      {amounts.map(({ item, count }, index) =>
        look === 'line' ? (
          <li key={item}>
            <ItemAmount item={item} count={count} />
          </li>
        ) : (
          <li key={item} className={styles.entry} style={cssVariables({ '--turn': index })}>
            <ItemTile item={item} count={count} />
            <span aria-hidden>{name(item)}</span>
          </li>
        ),
      )}
    </ul>
  );
}
