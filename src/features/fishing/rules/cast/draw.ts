import { recordOf } from '@/core/collections';
import { lerp } from '@/core/geometry';
import type { Random } from '@/core/random';
import { BOSS_OF } from '../../content/bosses';
import { CASTING } from '../../content/casting';
import { RAIN_SPECIALS, type Weather } from '../../content/sky';
import { RARITIES, SPECIES, SPECIES_IN, type SpeciesId } from '../../content/species';
import { MOST_SPECIAL_SHARE, VARIANT_IDS, type VariantId, VARIANTS } from '../../content/variants';
import { type Fish, type FishId, isBoss, rankOf, weightRangeOf } from '../fish';
import type { Conditions } from './conditions';

const LESSON_FISH: SpeciesId = 'roach';
const WEIGHED_TO = 100;

export function variantChances({
  lure,
  weather,
}: Pick<Conditions, 'lure' | 'weather'>): Record<VariantId, number> {
  const neutral = 1 - VARIANTS.plain.chance;
  const rain = weather === 'rain' ? RAIN_SPECIALS : 1;
  const special = Math.min(MOST_SPECIAL_SHARE, neutral * lure.special * rain);
  return recordOf(VARIANT_IDS, (id) =>
    id === 'plain' ? 1 - special : (VARIANTS[id].chance / neutral) * special,
  );
}

/** How many times as often special scales come in rain. A good lure runs into their ceiling. */
export function rainGain({ lure }: Pick<Conditions, 'lure'>): number {
  const specialIn = (weather: Weather): number => 1 - variantChances({ lure, weather }).plain;
  return specialIn('rain') / specialIn('clear');
}

export const isLessonFishDue = ({ isLesson, water }: Conditions): boolean =>
  isLesson && water === 'river';

/** A lure's `rare` multiplies a legendary fish's weight in full, and a common one's not at all. */
function spawnWeight(id: SpeciesId, { shift, lure }: Conditions, power: number): number {
  const { spawn, reach } = SPECIES[id];
  const shortfall = Math.max(0, reach - power);
  return (
    spawn[shift] *
    lure.rare ** (rankOf(id) / (RARITIES.length - 1)) *
    CASTING.shortCastShare ** shortfall
  );
}

function drawSpecies(conditions: Conditions, power: number, random: Random): FishId {
  const { water, bossChance } = conditions;
  if (isLessonFishDue(conditions)) return LESSON_FISH;
  if (random.chance(bossChance)) return BOSS_OF[water];
  return random.weighted(SPECIES_IN[water], (id) => spawnWeight(id, conditions, power));
}

export function drawFish(conditions: Conditions, power: number, random: Random): Fish {
  const species = drawSpecies(conditions, power, random);
  const { minKg, maxKg } = weightRangeOf(species);
  const kg = lerp(minKg, maxKg, random.share() ** (1 / conditions.lure.big));
  const chances = variantChances(conditions);
  const variant = conditions.sureVariant ?? random.weighted(VARIANT_IDS, (id) => chances[id]);
  return {
    species,
    variant: isBoss(species) ? 'plain' : variant,
    kg: Math.round(kg * WEIGHED_TO) / WEIGHED_TO,
  };
}
