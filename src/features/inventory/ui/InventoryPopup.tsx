import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { Bundle, ItemId } from '@/core/items';
import { EmptyNote, Picture, Popup } from '@/ui';
import { itemsIn, useItemText } from '@/ui/items';
import { useLiveEvents } from '@/ui/services';
import { knapsack } from '../art/knapsack';
import type { ChestId } from '../content/chests';
import type { Place } from '../content/uses';
import { openableChest } from '../rules/chests';
import { ChestOpening } from './ChestOpening';
import { useInventory } from './context';
import { ItemDetails } from './ItemDetails';
import { Shelves } from './Shelves';

interface InventoryPopupProps {
  readonly onGo: (place: Place) => void;
  readonly onClose: () => void;
}

interface Opening {
  /** Tells one opening from the next, so that each plays from its start. */
  readonly serial: number;
  readonly chest: ChestId;
  readonly loot: Bundle;
}

export function InventoryPopup({ onGo, onClose }: InventoryPopupProps): ReactNode {
  const { t } = useTranslation('inventory');
  const { name } = useItemText();
  const inventory = useInventory();
  const state = useStore(inventory.store);
  const [wanted, setWanted] = useState<ItemId | undefined>(() => openableChest(state));
  const [opening, setOpening] = useState<Opening>();

  useLiveEvents(inventory.events, (event) => {
    if (event.type !== 'chestOpened') return;
    setOpening((last) => ({ ...event, serial: (last?.serial ?? 0) + 1 }));
  });

  if (opening) {
    const { serial, chest, loot } = opening;
    const back = (): void => setOpening(undefined);
    return (
      <Popup title={name(chest)} onClose={back}>
        <ChestOpening key={serial} chest={chest} loot={loot} onDone={back} />
      </Popup>
    );
  }

  const owned = itemsIn(state.counts);
  const chosen = owned.find(({ item }) => item === wanted) ?? owned[0];
  return (
    <Popup title={t('title')} size={chosen ? 'wide' : 'small'} onClose={onClose}>
      {chosen ? (
        <Shelves owned={owned} chosen={chosen.item} onChoose={setWanted}>
          <ItemDetails
            {...chosen}
            onChoose={setWanted}
            onGo={(place) => {
              onClose();
              onGo(place);
            }}
          />
        </Shelves>
      ) : (
        <EmptyNote picture={<Picture drawing={knapsack} size={96} />}>{t('empty')}</EmptyNote>
      )}
    </Popup>
  );
}
