import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { List, Popup, Row, sounds, useAnnounce, useToast } from '@/ui';
import { ItemAmount, ItemPicture, useItemText } from '@/ui/items';
import { useLive, useLiveEvents } from '@/ui/services';
import { BONES_IN_A_SPARE_EGG, PET_IDS, type PetId } from '../content/pets';
import { levelOf } from '../rules/state';
import { ActionButton } from './ActionButton';
import { usePets } from './context';
import { Hatching } from './Hatching';
import { PetRow } from './PetRow';
import styles from './Pets.module.css';

export function PetsPopup({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t } = useTranslation('pets');
  const { amount } = useItemText();
  const [toast, announce] = [useToast(), useAnnounce()];
  const pets = usePets();
  const state = useStore(pets.store);
  const eggs = useLive(() => pets.countItem('egg'));
  const bones = useLive(() => pets.countItem('petBones'));
  const [newborn, setNewborn] = useState<PetId>();

  useLiveEvents(pets.events, (event) => {
    if (event.type === 'hatched') setNewborn(event.pet);
    if (event.type === 'grew')
      announce(t('grew', { name: t(`names.${event.pet}`), level: event.level }));
    if (event.type === 'bonesFound') {
      toast(t('bonesFound', { bones: amount('petBones', event.bones) }), {
        picture: <ItemPicture item="petBones" size={32} />,
      });
    }
  });

  const hatched = PET_IDS.filter((pet) => levelOf(state, pet) > 0);
  const unborn = PET_IDS.filter((pet) => !hatched.includes(pet));
  return (
    <>
      <Popup
        title={t('title')}
        onClose={onClose}
        footerAside
        footer={
          <ActionButton
            variant="primary"
            price={<ItemAmount item="egg" count={1} />}
            sound={sounds.reward}
            action={{ type: 'hatch' }}
          >
            {t(unborn.length > 0 ? 'hatch' : 'crack')}
          </ActionButton>
        }
      >
        <Row justify="center" gap={4}>
          <ItemAmount item="egg" count={eggs} size={34} />
          <ItemAmount item="petBones" count={bones} size={34} />
        </Row>
        <p className={styles.words}>
          {unborn.length > 0 ? t('about') : t('spareEggs', { bones: BONES_IN_A_SPARE_EGG })}
        </p>
        <List label={t('title')}>
          {[...hatched, ...unborn].map((pet) => (
            <PetRow key={pet} pet={pet} level={levelOf(state, pet)} />
          ))}
        </List>
      </Popup>
      {newborn && <Hatching pet={newborn} onClose={() => setNewborn(undefined)} />}
    </>
  );
}
