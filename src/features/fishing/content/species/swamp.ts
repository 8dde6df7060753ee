import type { Stock } from './stock';

export const SWAMP_STOCK = {
  glowfin: {
    rarity: 'common',
    minKg: 3,
    maxKg: 9,
    pricePerKg: 20,
    style: 'darter',
    reach: 0,
    spawn: { day: 55.9, night: 37.4 },
  },
  moonfish: {
    rarity: 'uncommon',
    minKg: 6,
    maxKg: 14,
    pricePerKg: 22,
    style: 'steady',
    reach: 0.25,
    spawn: { day: 20.6, night: 28.5 },
  },
  emberfin: {
    rarity: 'rare',
    minKg: 8,
    maxKg: 18,
    pricePerKg: 28,
    style: 'leaper',
    reach: 0.5,
    spawn: { day: 14.1, night: 13.2 },
  },
  violetlure: {
    rarity: 'epic',
    minKg: 12,
    maxKg: 24,
    pricePerKg: 34,
    style: 'diver',
    reach: 0.7,
    spawn: { day: 5.5, night: 11.6 },
  },
  spiritfin: {
    rarity: 'legendary',
    minKg: 15,
    maxKg: 35,
    pricePerKg: 44,
    style: 'trickster',
    reach: 0.85,
    spawn: { day: 3.9, night: 9.3 },
  },
} as const satisfies Stock;
