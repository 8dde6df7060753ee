import { HOUR } from '@/core/time/units';

export const GEM_PACK_IDS = ['pouch', 'casket', 'cartload'] as const;

export type GemPackId = (typeof GEM_PACK_IDS)[number];

interface GemPack {
  readonly coins: number;
  readonly gems: number;
}

export const DAILY_PACK_COINS = 150;

export const GEM_PACKS: Readonly<Record<GemPackId, GemPack>> = {
  pouch: { coins: 250, gems: 10 },
  casket: { coins: 1400, gems: 50 },
  cartload: { coins: 4800, gems: 150 },
};

/** On a portal: smaller than the daily gift, and ready again for each of a day's few visits. */
export const AD_PACK = { coins: 100, every: 4 * HOUR } as const;

/** On a portal: packs for money. These are the product ids in its console, which sets the prices. */
export const PAID_PACK_IDS = ['coins_purse', 'coins_chest', 'coins_hoard'] as const;

export type PaidPackId = (typeof PAID_PACK_IDS)[number];

export const PAID_PACK_COINS: Readonly<Record<PaidPackId, number>> = {
  coins_purse: 2000,
  coins_chest: 7000,
  coins_hoard: 20_000,
};
