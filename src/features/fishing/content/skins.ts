export const BOAT_IDS = ['duck', 'raft', 'trough', 'swan', 'dragon', 'stove'] as const;
export const BOBBER_IDS = ['classic', 'acorn', 'agaric', 'kolobok', 'matryoshka', 'neon'] as const;

export type BoatId = (typeof BOAT_IDS)[number];
export type BobberId = (typeof BOBBER_IDS)[number];
export type SkinId = BoatId | BobberId;

export interface SkinPrice {
  readonly currency: 'coins' | 'gems';
  readonly amount: number;
}

export const SKIN_PRICES: Readonly<Record<SkinId, SkinPrice>> = {
  duck: { currency: 'coins', amount: 0 },
  raft: { currency: 'coins', amount: 2000 },
  trough: { currency: 'coins', amount: 8000 },
  swan: { currency: 'coins', amount: 40_000 },
  dragon: { currency: 'gems', amount: 60 },
  stove: { currency: 'gems', amount: 120 },
  classic: { currency: 'coins', amount: 0 },
  acorn: { currency: 'coins', amount: 500 },
  agaric: { currency: 'coins', amount: 2500 },
  kolobok: { currency: 'coins', amount: 12_000 },
  matryoshka: { currency: 'gems', amount: 20 },
  neon: { currency: 'gems', amount: 40 },
};
