import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Drawing } from '@/art/kit';
import { resourceDrawings, troopDrawings } from '@/art/realm';
import { listResources, type ResourceId, type Resources } from '@/core/resources';
import { TROOP_IDS, type TroopId, type Troops } from '@/core/troops';
import { useFormat } from '../format/useFormat';
import { Numeral, VisuallyHidden } from '../layout/Text';
import { Picture } from '../pictures/Picture';
import styles from './Amounts.module.css';
import { useRealmText } from './useRealmText';

interface Amount {
  readonly id: string;
  readonly name: string;
  readonly drawing: Drawing;
  readonly count: number;
  readonly isShort?: boolean;
}

interface AmountsProps {
  readonly amounts: readonly Amount[];
  readonly words: string;
  readonly size: number;
}

function Amounts({ amounts, words, size }: AmountsProps): ReactNode {
  const format = useFormat();
  return (
    <span className={styles.amounts}>
      {amounts.map(({ id, name, drawing, count, isShort }) => (
        <span
          key={id}
          aria-hidden
          title={name}
          className={clsx(styles.amount, isShort && styles.short)}
        >
          <Picture drawing={drawing} size={size} />
          <Numeral>{format.compact(count)}</Numeral>
        </span>
      ))}
      <VisuallyHidden>{words}</VisuallyHidden>
    </span>
  );
}

interface ResourceAmountsProps {
  readonly resources: Resources;
  /** Marked as more than the player has. */
  readonly lacking?: readonly ResourceId[];
  readonly size?: number;
}

/** A price or loot, in one line that wraps. */
export function ResourceAmounts({
  resources,
  lacking,
  size = 24,
}: ResourceAmountsProps): ReactNode {
  const { t } = useTranslation('realm');
  const words = useRealmText().resources(resources);
  const amounts = listResources(resources).map(([id, count]) => ({
    id,
    count,
    name: t(`resources.${id}`),
    drawing: resourceDrawings[id],
    isShort: lacking?.includes(id),
  }));
  return words ? <Amounts amounts={amounts} words={words} size={size} /> : t('nothing');
}

interface TroopAmountsProps {
  readonly troops: Troops;
  /** The types to show even at zero, so that a line that is being chosen keeps its shape. */
  readonly types?: readonly TroopId[];
}

export function TroopAmounts({ troops, types = [] }: TroopAmountsProps): ReactNode {
  const { t } = useTranslation('realm');
  const words = useRealmText().troops(troops);
  const amounts = TROOP_IDS.filter((id) => troops[id] > 0 || types.includes(id)).map((id) => ({
    id,
    count: troops[id],
    name: t(`troops.${id}`),
    drawing: troopDrawings[id],
  }));
  if (amounts.length === 0) return t('nobody');
  return <Amounts amounts={amounts} words={words || t('nobody')} size={30} />;
}
