import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { range } from '@/core/collections';
import { Glyph, Picture } from '@/ui';
import { Epilogue } from '@/ui/epilogue/Epilogue';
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
  useEffect(() => play(realmSounds.feast), [play]);

  const deeds = [
    { label: t('ending.marches'), value: marchesSent },
    { label: t('ending.wins'), value: wins },
    { label: t('ending.camps'), value: campsBeaten },
    { label: t('ending.castles'), value: castlesTaken },
  ];

  const pages = (castlesTaken > 1 ? RETELLING : FIRST_TELLING).map((page) => ({
    text: t(`ending.${page}`),
    picture: (
      <div data-page={page}>
        <Picture drawing={vignettes.ending} size={760} className={styles.picture} />
        {range(STARS).map((star) => (
          <Glyph key={star} name="star" className={styles.star} />
        ))}
      </div>
    ),
  }));

  return (
    <Epilogue
      title={t('ending.title')}
      pages={pages}
      deeds={deeds}
      nextLabel={t('returned.next')}
      closeLabel={t('ending.playOn')}
      closeSound={realmSounds.victory}
      onClose={() => world.dispatch({ type: 'dismissEnding' })}
    />
  );
}
