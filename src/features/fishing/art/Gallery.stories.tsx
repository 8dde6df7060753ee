import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { Gallery } from '@/app/stories/Gallery';
import type { Sheet } from '@/art/kit';
import { recordOf } from '@/core/collections';
import { BOSS_IDS } from '../content/bosses';
import { SPECIES_IDS } from '../content/species';
import { VARIANT_IDS } from '../content/variants';
import { fishPicture } from './fishPicture';
import { boats } from './tackle/boats';
import { bobbers } from './tackle/bobbers';
import { lures } from './tackle/lures';
import { rods } from './tackle/rods';
import { waterPictures } from './waterPictures';

export default { title: 'Fishing/Drawings' } satisfies Meta;

const distinctPictures = (sheet: Sheet, count: number, scale = 1): StoryObj => ({
  render: () => <Gallery sheet={sheet} scale={scale} background="var(--shallows)" />,
  play: async () => {
    const pictures = (await screen.findAllByRole('img')).map((img) => img.getAttribute('src'));
    await expect(new Set(pictures).size).toBe(count);
    await expect(pictures.some((picture) => /NaN|undefined/.test(picture ?? ''))).toBe(false);
  },
});

export const AllSpecies = distinctPictures(
  recordOf(SPECIES_IDS, (id) => fishPicture(id, 'plain')),
  SPECIES_IDS.length,
);
export const Silhouettes = distinctPictures(
  recordOf(SPECIES_IDS, (id) => fishPicture(id, 'silhouette')),
  SPECIES_IDS.length,
);
export const Bosses = distinctPictures(
  recordOf(BOSS_IDS, (id) => fishPicture(id, 'plain')),
  5,
  2,
);
export const Variants = distinctPictures(
  recordOf(VARIANT_IDS, (variant) => fishPicture('perch', variant)),
  8,
  1.5,
);
export const Skins = distinctPictures({ ...boats, ...bobbers }, 12, 1.5);
export const Gear = distinctPictures({ ...rods, ...lures }, 8, 2);
export const Waters = distinctPictures(waterPictures, 5, 0.8);
