import type { ReactNode } from 'react';
import type { Resources } from '@/core/resources';
import { ResourceAmounts } from '@/ui/realm';
import { useLive } from '@/ui/services';
import { useTown } from '../context';
import styles from './PriceAtHand.module.css';
import { shortfallOf } from './shortfall';

/** On a turned phone, tabs push the price out of sight, so it is repeated by the button. */
export function PriceAtHand({ price }: { readonly price: Resources }): ReactNode {
  const town = useTown();
  const { lacking } = useLive(() => shortfallOf(price, town.stocks()));
  return (
    <div aria-hidden className={styles.price}>
      <ResourceAmounts resources={price} lacking={lacking} />
    </div>
  );
}
