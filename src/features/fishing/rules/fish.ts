import { isOneOf } from '@/core/collections';
import { BOSS_IDS, BOSS_KG, BOSS_PAY, BOSSES, type BossId } from '../content/bosses';
import { FORCE, VIGOUR } from '../content/reeling';
import { RARITIES, type Rarity, SPECIES, SPECIES_IDS, type SpeciesId } from '../content/species';
import type { StyleId } from '../content/styles';
import { VARIANT_IDS, type VariantId, VARIANTS } from '../content/variants';

export type FishId = SpeciesId | BossId;

export interface Fish {
  readonly species: FishId;
  readonly variant: VariantId;
  readonly kg: number;
}

export const isBoss = (id: string): id is BossId => isOneOf(BOSS_IDS, id);

export const rarityOf = (id: FishId): Rarity => (isBoss(id) ? 'legendary' : SPECIES[id].rarity);

/** From 0 for common to 4 for legendary. */
export const rankOf = (id: FishId): number => RARITIES.indexOf(rarityOf(id));

export const weightRangeOf = (id: FishId): { readonly minKg: number; readonly maxKg: number } =>
  isBoss(id) ? BOSS_KG : SPECIES[id];

/** One style for each phase of the fight. */
export const stylesOf = (id: FishId): readonly [StyleId, ...StyleId[]] =>
  isBoss(id) ? BOSSES[id].phases : [SPECIES[id].style];

export function priceOf({ species, variant, kg }: Fish): number {
  const perKg = isBoss(species)
    ? BOSSES[species].pricePerKg * BOSS_PAY
    : SPECIES[species].pricePerKg;
  return Math.round(kg * perKg * VARIANTS[variant].worth);
}

/** In the units of a rod's line and drag: a fish of force 1 is a fair match for the first rod. */
export function fishForce({ species, kg }: Pick<Fish, 'species' | 'kg'>): number {
  const vigour = isBoss(species) ? BOSSES[species].vigour : VIGOUR[SPECIES[species].rarity];
  return (FORCE.base + FORCE.perDoubling * Math.log2(1 + kg)) * vigour;
}

/** A saved fish, unless its species is from another release. An unknown variant shows as plain. */
export function knownFish(saved: {
  species: string;
  variant: string;
  kg: number;
}): Fish | undefined {
  const { species, variant, kg } = saved;
  if (!isBoss(species) && !isOneOf(SPECIES_IDS, species)) return undefined;
  return { species, variant: isOneOf(VARIANT_IDS, variant) ? variant : 'plain', kg };
}
