import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Pin } from '@/stage';
import { usePress } from '@/ui';
import { PET_IDS } from '../content/pets';
import { HAUNT_OF, type Haunts } from '../haunts';
import { levelOf } from '../rules/state';
import { usePets } from './context';
import styles from './Pets.module.css';

const HALF_HEIGHT = 26;
const REACH = { width: 60, height: 60 };

interface PetPinsProps {
  readonly haunts: Haunts;
  readonly onOpen: () => void;
}

/** A button over each pet in the town's picture. */
export function PetPins({ haunts, onOpen }: PetPinsProps): ReactNode {
  const { t } = useTranslation('pets');
  const state = useStore(usePets().store);
  const press = usePress({ onClick: onOpen });
  return (
    <>
      {PET_IDS.filter((pet) => levelOf(state, pet) > 0).map((pet) => {
        const { x, y } = haunts[HAUNT_OF[pet]];
        const name = t(`names.${pet}`);
        return (
          <Pin key={pet} at={{ x, y: y - HALF_HEIGHT }} size={REACH}>
            <button
              type="button"
              className={styles.pin}
              data-haunt={HAUNT_OF[pet]}
              aria-label={name}
              title={name}
              onClick={press}
            />
          </Pin>
        );
      })}
    </>
  );
}
