import type { ReactNode } from 'react';
import { Picture } from '@/ui';
import { roomEmblems } from '../../art/roomEmblems';
import { ROOM_TYPES } from '../../content/ids';
import { useWords } from '../useWords';
import styles from './MapScreen.module.css';

export function Legend({ brief }: { readonly brief?: boolean }): ReactNode {
  const { t } = useWords();
  return (
    <ul className={styles.rooms}>
      {ROOM_TYPES.map((type) => (
        <li key={type}>
          <Picture drawing={roomEmblems[type]} size={brief ? 36 : 48} />
          <p>
            <strong>{t(`rooms.${type}.name`)}</strong>
            {!brief && t(`rooms.${type}.about`)}
          </p>
        </li>
      ))}
    </ul>
  );
}
