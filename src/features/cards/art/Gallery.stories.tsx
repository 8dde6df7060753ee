import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { galleryOf } from '@/app/stories/Gallery';
import styles from '@/app/stories/Gallery.module.css';
import { isOneOf } from '@/core/collections';
import { focusableWhileOverflowing, Picture } from '@/ui';
import { ENEMY_IDS, HERO_IDS } from '../content/ids';
import { effectSheet } from './effects';
import { eventPictures } from './eventPictures';
import { type FighterId, figureOf, portraitOf } from './figures';
import { roomEmblems } from './roomEmblems';
import { heroVignettes, vignettes } from './vignettes';

function Fighters({ ids }: { readonly ids: readonly FighterId[] }): ReactNode {
  const { t } = useTranslation('lore');
  return (
    <div className={styles.gallery} ref={focusableWhileOverflowing}>
      {ids.map((id) => {
        const { width, height } = figureOf(id).bounds;
        return (
          <figure key={id}>
            <Picture drawing={figureOf(id)} size={Math.max(width, height)} />
            <Picture drawing={portraitOf(id)} size={44} />
            <figcaption>
              {isOneOf(HERO_IDS, id) ? t(`heroes.${id}.name`) : t(`enemies.${id}.name`)}
            </figcaption>
          </figure>
        );
      })}
    </div>
  );
}

const meta = { title: 'Cards/Drawings' } satisfies Meta;

export default meta;

export const Heroes: StoryObj = { render: () => <Fighters ids={HERO_IDS} /> };
export const Enemies: StoryObj = { render: () => <Fighters ids={ENEMY_IDS} /> };
export const RoomEmblems = galleryOf(roomEmblems);
export const Vignettes = galleryOf(vignettes);
export const IlyaOnTheRoad = galleryOf(heroVignettes.ilya);
export const AlyoshaOnTheRoad = galleryOf(heroVignettes.alyosha);
export const VasilisaOnTheRoad = galleryOf(heroVignettes.vasilisa);
export const Events = galleryOf(eventPictures);
export const Effects = galleryOf(effectSheet);
