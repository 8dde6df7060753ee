import type { Meta, StoryObj } from '@storybook/react-vite';
import { Gallery } from '@/app/stories/Gallery';
import { range } from '@/core/collections';
import { type BuildingId, TOP_LEVEL } from '../content/buildings';
import { buildingPicture } from './buildingPicture';

const meta = { title: 'Town/Drawings' } satisfies Meta;

export default meta;

const levelsOf = (building: BuildingId): StoryObj => ({
  render: () => (
    <Gallery
      sheet={Object.fromEntries(
        range(TOP_LEVEL + 1).map((level) => [level, buildingPicture(building, level)]),
      )}
    />
  ),
});

export const Houses = levelsOf('houses');
export const Farm = levelsOf('farm');
export const Sawmill = levelsOf('sawmill');
export const Smithy = levelsOf('smithy');
export const Market = levelsOf('market');
export const Storehouse = levelsOf('storehouse');
export const Barracks = levelsOf('barracks');
export const ArcheryRange = levelsOf('archeryRange');
export const Stable = levelsOf('stable');
export const SiegeWorkshop = levelsOf('siegeWorkshop');
export const Walls = levelsOf('walls');
