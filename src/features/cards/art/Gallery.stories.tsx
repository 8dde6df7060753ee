import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Sheet } from '@/art/kit';
import { isOneOf } from '@/core/collections';
import { Picture } from '@/ui';
import { ENEMY_IDS, HERO_IDS } from '../content/ids';
import { effectSheet } from './effects';
import { eventPictures } from './eventPictures';
import { type FighterId, figureOf, portraitOf } from './figures';
import styles from './Gallery.module.css';
import { roomEmblems } from './roomEmblems';
import { vignettes } from './vignettes';

function Fighters({ ids }: { readonly ids: readonly FighterId[] }): ReactNode {
  const { t } = useTranslation('lore');
  return (
    <div className={styles.gallery}>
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

function Pictures({ sheet }: { readonly sheet: Sheet }): ReactNode {
  return (
    <div className={styles.gallery}>
      {Object.entries(sheet).map(([name, drawing]) => (
        <figure key={name}>
          <Picture drawing={drawing} size={drawing.bounds.width} />
          <figcaption>{name}</figcaption>
        </figure>
      ))}
    </div>
  );
}

const meta = { title: 'Cards/Drawings' } satisfies Meta;

export default meta;

export const Heroes: StoryObj = { render: () => <Fighters ids={HERO_IDS} /> };
export const Enemies: StoryObj = { render: () => <Fighters ids={ENEMY_IDS} /> };
export const RoomEmblems: StoryObj = { render: () => <Pictures sheet={roomEmblems} /> };
export const Vignettes: StoryObj = { render: () => <Pictures sheet={vignettes} /> };
export const Events: StoryObj = { render: () => <Pictures sheet={eventPictures} /> };
export const Effects: StoryObj = { render: () => <Pictures sheet={effectSheet} /> };
