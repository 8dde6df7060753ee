import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Picture, RoundButton, VisuallyHidden } from '@/ui';
import { knapsack } from '../art/knapsack';
import { openableChest } from '../rules/chests';
import { useInventory } from './context';
import type { ItemLinks } from './itemLinks';

const InventoryPopup = lazy(async () => ({
  default: (await import('./InventoryPopup')).InventoryPopup,
}));

export function InventoryButton({ links }: { readonly links: ItemLinks }): ReactNode {
  const { t } = useTranslation('inventory');
  const chest = useStore(useInventory().store, openableChest);
  const [open, setOpen] = useState(false);
  const badge = (
    <>
      <span aria-hidden>!</span>
      <VisuallyHidden>{t('readyToOpen')}</VisuallyHidden>
    </>
  );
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
      <Suspense>{open && <InventoryPopup links={links} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
