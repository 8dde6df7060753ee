import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { range } from '@/core/collections';
import { Button, Facts, Glyph, Picture, Popup, sounds } from '@/ui';
import { realmSounds } from '@/ui/realm';
import { useLive, useSound } from '@/ui/services';
import { vignettes } from '../../art/vignettes';
import { useWorld } from '../context';
import styles from './Ending.module.css';

const FIRST_TELLING = ['storm', 'flight', 'feast', 'after'] as const;
const RETELLING = ['again', 'after'] as const;
const STARS = 12;

/** The end of the tale, told page by page. A later win gets a shorter telling. */
export function Ending(): ReactNode {
  const { t } = useTranslation('world');
  const world = useWorld();
  const play = useSound();
  const { castlesTaken, marchesSent, wins, campsBeaten } = useLive(world.counters);
  const [turned, setTurned] = useState(0);
  const pages = castlesTaken > 1 ? RETELLING : FIRST_TELLING;
  const page = pages[turned] ?? 'after';
  const finish = (): void => void world.dispatch({ type: 'dismissEnding' });
  useEffect(() => play(realmSounds.feast), [play]);

  const deeds = [
    { label: t('ending.marches'), value: marchesSent },
    { label: t('ending.wins'), value: wins },
    { label: t('ending.camps'), value: campsBeaten },
    { label: t('ending.castles'), value: castlesTaken },
  ];

  return (
    <Popup
      title={t('ending.title')}
      size="wide"
      footer={
        <Button
          variant="primary"
          sound={page === 'after' ? realmSounds.victory : sounds.open}
          onClick={page === 'after' ? finish : () => setTurned(turned + 1)}
        >
          {t(page === 'after' ? 'ending.playOn' : 'returned.next')}
        </Button>
      }
    >
      <div className={styles.spread}>
        <div className={styles.scene} data-page={page}>
          <Picture drawing={vignettes.ending} size={760} className={styles.picture} />
          {range(STARS).map((star) => (
            <Glyph key={star} name="star" className={styles.star} />
          ))}
        </div>
        <div className={styles.words}>
          <div aria-live="polite">
            <p key={page} className={styles.tale}>
              {t(`ending.${page}`)}
            </p>
          </div>
          {page === 'after' && <Facts rows={deeds} />}
        </div>
      </div>
    </Popup>
  );
}
