import { keysOf, recordOf } from '@/core/collections';
import { WATER_IDS, type WaterId } from '../waters';
import { LAKES_STOCK } from './lakes';
import { OCEAN_STOCK } from './ocean';
import { RIVER_STOCK } from './river';
import { SEA_STOCK } from './sea';
import type { Traits } from './stock';
import { SWAMP_STOCK } from './swamp';

export { RARITIES, type Rarity, type Shift } from './stock';

const TRAITS = { ...RIVER_STOCK, ...LAKES_STOCK, ...SWAMP_STOCK, ...SEA_STOCK, ...OCEAN_STOCK };

export type SpeciesId = keyof typeof TRAITS;

export const SPECIES_IDS: readonly SpeciesId[] = keysOf(TRAITS);

export const SPECIES_IN: Readonly<Record<WaterId, readonly SpeciesId[]>> = {
  river: keysOf(RIVER_STOCK),
  lakes: keysOf(LAKES_STOCK),
  swamp: keysOf(SWAMP_STOCK),
  sea: keysOf(SEA_STOCK),
  ocean: keysOf(OCEAN_STOCK),
};

export interface Species extends Traits {
  readonly water: WaterId;
}

export const SPECIES: Readonly<Record<SpeciesId, Species>> = recordOf(SPECIES_IDS, (id) => ({
  ...TRAITS[id],
  water: WATER_IDS.find((water) => SPECIES_IN[water].includes(id)) ?? 'river',
}));
