import type { Colour } from '@/art/palette';
import type { BossId } from '../content/bosses';
import type { SpeciesId } from '../content/species';
import type { VariantId } from '../content/variants';

export const VARIANT_COLOURS: Readonly<Record<VariantId, Colour>> = {
  plain: '#9DB195',
  copper: '#D9793F',
  silver: '#C3CCD6',
  quartz: '#F0A9C0',
  gold: '#F4C02F',
  emerald: '#36B878',
  diamond: '#9BE4F5',
  rainbow: '#B583E0',
};

export const GLOWS = {
  glowfin: '#B6F25C',
  moonfish: '#BFDDFF',
  emberfin: '#FF8A3C',
  violetlure: '#D48CFF',
  spiritfin: '#6FF5DC',
  swampSpirit: '#F2F078',
} as const;

export const GLOW_COLOURS: Readonly<Partial<Record<SpeciesId | BossId, Colour>>> = { ...GLOWS };

/** Eyes, teeth and glints. A variant recolours everything but this and the ink. */
export const WHITE: Colour = '#FFFDF4';
