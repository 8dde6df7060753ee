import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { expect, screen } from 'storybook/test';
import type { Sheet } from '@/art/kit';
import { recordOf } from '@/core/collections';
import { Picture } from '@/ui';
import { BOSS_IDS } from '../content/bosses';
import { SPECIES_IDS } from '../content/species';
import { VARIANT_IDS } from '../content/variants';
import { fishPicture } from './fishPicture';
import styles from './Gallery.module.css';
import { boats } from './tackle/boats';
import { bobbers } from './tackle/bobbers';
import { lures } from './tackle/lures';
import { rods } from './tackle/rods';
import { waterPictures } from './waterPictures';

function Gallery({ sheet, scale }: { readonly sheet: Sheet; readonly scale: number }): ReactNode {
  return (
    <div className={styles.gallery}>
      {Object.entries(sheet).map(([name, drawing]) => (
        <figure key={name}>
          <Picture
            drawing={drawing}
            label={name}
            size={scale * Math.max(drawing.bounds.width, drawing.bounds.height)}
          />
          <figcaption>{name}</figcaption>
        </figure>
      ))}
    </div>
  );
}

export default { title: 'features/fishing/Drawings' } satisfies Meta;

const galleryOf = (sheet: Sheet, count: number, scale = 1): StoryObj => ({
  render: () => <Gallery sheet={sheet} scale={scale} />,
  play: async () => {
    const pictures = (await screen.findAllByRole('img')).map((img) => img.getAttribute('src'));
    await expect(new Set(pictures).size).toBe(count);
    await expect(pictures.some((picture) => /NaN|undefined/.test(picture ?? ''))).toBe(false);
  },
});

export const AllSpecies = galleryOf(
  recordOf(SPECIES_IDS, (id) => fishPicture(id, 'plain')),
  37,
);
export const Silhouettes = galleryOf(
  recordOf(SPECIES_IDS, (id) => fishPicture(id, 'silhouette')),
  37,
);
export const Bosses = galleryOf(
  recordOf(BOSS_IDS, (id) => fishPicture(id, 'plain')),
  5,
  2,
);
export const Variants = galleryOf(
  recordOf(VARIANT_IDS, (variant) => fishPicture('perch', variant)),
  8,
  1.5,
);
export const Skins = galleryOf({ ...boats, ...bobbers }, 12, 1.5);
export const Gear = galleryOf({ ...rods, ...lures }, 8, 2);
export const Waters = galleryOf(waterPictures, 5, 0.8);
