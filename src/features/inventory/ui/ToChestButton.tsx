import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Button } from '@/ui';
import { CHEST_IDS, type ChestId } from '../content/chests';
import { openableChest } from '../rules/chests';
import { countOf } from '../rules/state';
import { useInventory } from './context';

export function ToChestButton({
  onChoose,
}: {
  readonly onChoose: (chest: ChestId) => void;
}): ReactNode {
  const { t } = useTranslation('inventory');
  const chest = useStore(
    useInventory().store,
    (state) => openableChest(state) ?? CHEST_IDS.find((id) => countOf(state, id) > 0),
  );
  return (
    chest && (
      <Button variant="primary" onClick={() => onChoose(chest)}>
        {t('toChest')}
      </Button>
    )
  );
}
