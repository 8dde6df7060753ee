import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Button } from '@/ui';
import { CHEST_IDS, type ChestId } from '../content/chests';
import { openableChest } from '../rules/chests';
import { countOf } from '../rules/state';
import { useInventory } from './context';

interface ToChestButtonProps {
  readonly onChoose: (chest: ChestId) => void;
  /** Shown while the knapsack holds no chest. */
  readonly otherwise: ReactNode;
}

export function ToChestButton({ onChoose, otherwise }: ToChestButtonProps): ReactNode {
  const { t } = useTranslation('inventory');
  const chest = useStore(
    useInventory().store,
    (state) => openableChest(state) ?? CHEST_IDS.find((id) => countOf(state, id) > 0),
  );
  if (!chest) return otherwise;
  return (
    <Button variant="primary" onClick={() => onChoose(chest)}>
      {t('toChest')}
    </Button>
  );
}
