import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import type { Sheet } from '@/art/kit';
import { Picture } from '@/ui';
import type { LookId } from '../content/looks';
import { commonSheet, MINERS } from './commonSheet';
import styles from './Gallery.module.css';
import { lookSheets } from './lookSheets';
import { minerPortrait } from './portraits';

function Gallery({ sheet }: { readonly sheet: Sheet }): ReactNode {
  return (
    <div className={styles.gallery}>
      {Object.entries(sheet).map(([name, drawing]) => (
        <figure key={name}>
          <Picture drawing={drawing} size={Math.max(drawing.bounds.width, drawing.bounds.height)} />
          <figcaption>{name}</figcaption>
        </figure>
      ))}
    </div>
  );
}

const meta = { title: 'Mine/Drawings' } satisfies Meta;

export default meta;

const galleryOf = (sheet: Sheet): StoryObj => ({ render: () => <Gallery sheet={sheet} /> });

const look = (id: LookId): StoryObj => galleryOf(lookSheets[id]);

export const Common = galleryOf(commonSheet);
export const Portraits = galleryOf(
  Object.fromEntries(MINERS.map((miner) => [miner + 1, minerPortrait(miner)])),
);
export const Foothill = look('foothill');
export const CopperHill = look('copperHill');
export const MalachiteHall = look('malachiteHall');
export const FrostCave = look('frostCave');
export const SerpentLair = look('serpentLair');
export const SkyPeak = look('skyPeak');
