import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Facts, Picture, Popup, sounds, useFormat } from '@/ui';
import { plates } from '../art/plates';
import { useTaleState } from './context';
import styles from './Ending.module.css';

const PAGES = ['feast', 'night', 'shore'] as const;
const ONE_FROM_EACH_GAME = ['oreDug', 'marchSent', 'fightWon', 'fishCaught'] as const;

/** The storyteller's last word. The castle's fall is the world's to tell, before this. */
export function Ending({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t } = useTranslation('tale');
  const format = useFormat();
  const deeds = useTaleState((state) => state.deeds);
  const [turned, setTurned] = useState(0);
  const page = PAGES[turned] ?? 'shore';
  const isLast = turned === PAGES.length - 1;
  const rows = ONE_FROM_EACH_GAME.map((deed) => ({
    label: t(`ending.deeds.${deed}`),
    value: format.number(deeds[deed] ?? 0),
  }));

  return (
    <Popup
      title={t('ending.title')}
      size="wide"
      footer={
        <Button
          variant="primary"
          sound={isLast ? sounds.reward : sounds.open}
          onClick={isLast ? onClose : () => setTurned(turned + 1)}
        >
          {t(isLast ? 'ending.close' : 'ending.next')}
        </Button>
      }
    >
      <div className={styles.spread}>
        <Picture key={page} drawing={plates[page]} size={520} className={styles.plate} />
        <div className={styles.words} aria-live="polite">
          <p key={page}>{t(`ending.${page}`)}</p>
          {isLast && <Facts rows={rows} />}
        </div>
      </div>
    </Popup>
  );
}
