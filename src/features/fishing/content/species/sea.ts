import type { Stock } from './stock';

export const SEA_STOCK = {
  herring: {
    rarity: 'common',
    minKg: 4,
    maxKg: 12,
    pricePerKg: 16,
    style: 'darter',
    reach: 0,
    spawn: { day: 52.1, night: 32.9 },
  },
  mackerel: {
    rarity: 'uncommon',
    minKg: 8,
    maxKg: 18,
    pricePerKg: 18,
    style: 'trickster',
    reach: 0.25,
    spawn: { day: 26.6, night: 21.5 },
  },
  flounder: {
    rarity: 'rare',
    minKg: 12,
    maxKg: 30,
    pricePerKg: 20,
    style: 'steady',
    reach: 0.5,
    spawn: { day: 10.5, night: 20.7 },
  },
  tuna: {
    rarity: 'epic',
    minKg: 30,
    maxKg: 60,
    pricePerKg: 20,
    style: 'diver',
    reach: 0.7,
    spawn: { day: 6.7, night: 13.8 },
  },
  swordfish: {
    rarity: 'legendary',
    minKg: 40,
    maxKg: 80,
    pricePerKg: 26,
    style: 'leaper',
    reach: 0.85,
    spawn: { day: 4.1, night: 11.1 },
  },
} as const satisfies Stock;
