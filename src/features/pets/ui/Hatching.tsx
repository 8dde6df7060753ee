import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { itemDrawings } from '@/art/items';
import { Button, Picture, Popup } from '@/ui';
import { petDrawings } from '../art/pets';
import type { PetId } from '../content/pets';
import { bonusAt } from '../rules/state';
import styles from './Pets.module.css';

interface HatchingProps {
  readonly pet: PetId;
  readonly onClose: () => void;
}

export function Hatching({ pet, onClose }: HatchingProps): ReactNode {
  const { t } = useTranslation('pets');
  return (
    <Popup
      title={t(`names.${pet}`)}
      size="small"
      onClose={onClose}
      footerAside
      footer={
        <Button variant="primary" onClick={onClose}>
          {t('welcome')}
        </Button>
      }
    >
      <div className={styles.nest}>
        <Picture drawing={itemDrawings.egg} size={110} className={styles.egg} />
        <Picture drawing={petDrawings[pet]} size={170} className={styles.newborn} />
      </div>
      <p className={styles.words}>
        <strong>{t(`bonuses.${pet}`, { amount: bonusAt(pet, 1) })}</strong>
        <br />
        {t('movesIn')}
      </p>
    </Popup>
  );
}
