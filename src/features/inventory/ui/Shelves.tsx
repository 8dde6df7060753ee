import { Tabs } from 'radix-ui';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { isOneOf, range } from '@/core/collections';
import { ITEM_IDS, type ItemId } from '@/core/items';
import { sounds } from '@/ui';
import { type Amount, ItemTile } from '@/ui/items';
import { useReducedMotion, useSound } from '@/ui/services';
import styles from './Shelves.module.css';

/** Enough for every item, in full rows. */
const NICHES = 20;

interface ShelvesProps {
  readonly owned: readonly Amount[];
  readonly chosen: ItemId;
  readonly onChoose: (item: ItemId) => void;
  /** The chosen item's details. */
  readonly children: ReactNode;
}

export function Shelves({ owned, chosen, onChoose, children }: ShelvesProps): ReactNode {
  const { t } = useTranslation('inventory');
  const play = useSound();
  const behavior = useReducedMotion() ? 'instant' : 'smooth';
  const details = useRef<HTMLDivElement>(null);

  function choose(item: string): void {
    play(sounds.press);
    if (isOneOf(ITEM_IDS, item)) onChoose(item);
  }

  // On a small phone the details are below the fold.
  const showDetails = (): void => details.current?.scrollIntoView({ block: 'nearest', behavior });

  return (
    <Tabs.Root className={styles.layout} value={chosen} onValueChange={choose}>
      <Tabs.List className={styles.grid} aria-label={t('title')}>
        {owned.map(({ item, count }) => (
          <Tabs.Trigger key={item} value={item} className={styles.slot} onClick={showDetails}>
            <ItemTile item={item} count={count} />
          </Tabs.Trigger>
        ))}
        {range(NICHES - owned.length).map((index) => (
          <span key={index} className={styles.vacant} />
        ))}
      </Tabs.List>
      <Tabs.Content ref={details} value={chosen} className={styles.details}>
        {children}
      </Tabs.Content>
    </Tabs.Root>
  );
}
