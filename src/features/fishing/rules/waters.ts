import { isOneOf, sum } from '@/core/collections';
import { type Shift, SPECIES, SPECIES_IN, type SpeciesId } from '../content/species';
import { WATER_IDS, type WaterId } from '../content/waters';
import type { FishingState } from './state';

export const waterOf = ({ water }: FishingState): WaterId =>
  isOneOf(WATER_IDS, water) ? water : 'river';

export const openWaters = ({ waters }: FishingState): WaterId[] =>
  WATER_IDS.filter((water) => waters.includes(water));

export const bestWater = (state: FishingState): WaterId => openWaters(state).at(-1) ?? 'river';

const middleKg = (id: SpeciesId): number => (SPECIES[id].minKg + SPECIES[id].maxKg) / 2;

function meanOver(water: WaterId, shift: Shift, valueOf: (id: SpeciesId) => number): number {
  const weightOf = (id: SpeciesId): number => SPECIES[id].spawn[shift];
  const stock = SPECIES_IN[water];
  return sum(stock.map((id) => weightOf(id) * valueOf(id))) / sum(stock.map(weightOf));
}

/** Coins for an average plain fish on neutral gear. Daily rewards are counted in these. */
export const meanCatch = (water: WaterId, shift: Shift): number =>
  meanOver(water, shift, (id) => middleKg(id) * SPECIES[id].pricePerKg);

export const meanKg = (water: WaterId): number => meanOver(water, 'day', middleKg);

const ROUND_SUM = 10;

/** So many mean catches of the best open water, as a round sum. */
export const inCatches = (state: FishingState, catches: number): number =>
  Math.round((meanCatch(bestWater(state), 'day') * catches) / ROUND_SUM) * ROUND_SUM;

export const isPageFull = ({ diary }: FishingState, water: WaterId): boolean =>
  SPECIES_IN[water].every((id) => id in diary);
