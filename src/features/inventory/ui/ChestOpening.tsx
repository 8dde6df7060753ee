import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { openedChests } from '@/art/items/openedChests';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { itemDrawings } from '@/art/items';
import type { Bundle } from '@/core/items';
import { Button, cssVariables, Picture, Row, useAnnounce } from '@/ui';
import { BundleList, itemsIn, useBundleFlight, useItemText } from '@/ui/items';
import { sunburst } from '../art/sunburst';
import type { ChestId } from '../content/chests';
import { countOf } from '../rules/state';
import styles from './ChestOpening.module.css';
import { useInventory } from './context';
import { OpenChestButton } from './OpenChestButton';
import { UNLOCKING_SECONDS } from './sounds';

const timing = cssVariables({ '--reveal-delay': `${UNLOCKING_SECONDS}s` });

interface ChestOpeningProps {
  readonly chest: ChestId;
  readonly loot: Bundle;
  readonly onDone: () => void;
}

/** Only a show: the loot is already in the inventory, and saved. */
export function ChestOpening({ chest, loot, onDone }: ChestOpeningProps): ReactNode {
  const { t } = useTranslation('inventory');
  const { amount } = useItemText();
  const hasAnother = useStore(useInventory().store, (state) => countOf(state, chest) > 0);
  const announce = useAnnounce();
  const fly = useBundleFlight();
  const root = useRef<HTMLDivElement>(null);

  const tell = useEffectEvent(() =>
    announce(
      t('chest.found', { loot: itemsIn(loot).map(({ item, count }) => amount(item, count)) }),
    ),
  );
  useEffect(() => tell(), []);

  function take(): void {
    if (root.current) fly(loot, root.current);
    onDone();
  }

  return (
    <div ref={root} className={styles.opening} style={timing}>
      <div className={styles.scene}>
        <Picture drawing={sunburst} size={220} className={styles.burst} />
        <Picture drawing={openedChests[chest]} size={128} className={styles.opened} />
        <Picture drawing={itemDrawings[chest]} size={128} className={styles.locked} />
        <Picture drawing={itemDrawings.key} size={56} className={styles.key} />
      </div>
      <BundleList items={loot} label={t('chest.loot')} />
      <Row wrap justify="center" align="start" className={styles.buttons}>
        {hasAnother && (
          <OpenChestButton chest={chest} variant="secondary">
            {t('chest.openAnother')}
          </OpenChestButton>
        )}
        <Button variant="primary" onClick={take}>
          {t('chest.take')}
        </Button>
      </Row>
    </div>
  );
}
