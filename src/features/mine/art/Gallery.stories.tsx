import type { Meta, StoryObj } from '@storybook/react-vite';
import { galleryOf } from '@/app/stories/Gallery';
import type { LookId } from '../content/looks';
import { commonSheet, MINERS } from './commonSheet';
import { lookSheets } from './lookSheets';
import { minerPortrait } from './portraits';

const meta = { title: 'Mine/Drawings' } satisfies Meta;

export default meta;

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
