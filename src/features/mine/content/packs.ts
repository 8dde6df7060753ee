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
