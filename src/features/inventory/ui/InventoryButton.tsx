import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { memoise } from '@/core/memo';
import { deferred, Picture, RoundButton, VisuallyHidden } from '@/ui';
import { knapsack } from '../art/knapsack';
import type { Place } from '../content/uses';
import { openableChest } from '../rules/chests';
import { useInventory } from './context';

const InventoryPopup = deferred(async () => (await import('./InventoryPopup')).InventoryPopup);

const chestIn = memoise(openableChest);

interface InventoryButtonProps {
  /** Takes the player to where an item is used. */
  readonly onGo: (place: Place) => void;
  /** Opens the knapsack without a press. */
  readonly asked?: { readonly onClose: () => void };
}

export function InventoryButton({ onGo, asked }: InventoryButtonProps): ReactNode {
  const { t } = useTranslation('inventory');
  const chest = useStore(useInventory().store, chestIn);
  const [open, setOpen] = useState(false);
  const badge = (
    <>
      <span aria-hidden>!</span>
      <VisuallyHidden>{t('readyToOpen')}</VisuallyHidden>
    </>
  );
  function close(): void {
    setOpen(false);
    asked?.onClose();
  }
  return (
    <>
      <RoundButton
        label={t('title')}
        icon={<Picture drawing={knapsack} size={30} />}
        badge={chest && badge}
        aria-haspopup="dialog"
        data-flight-target="inventory"
        onClick={() => setOpen(true)}
      />
      {(open || asked) && <InventoryPopup onGo={onGo} onClose={close} />}
    </>
  );
}
