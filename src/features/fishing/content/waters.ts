export const WATER_IDS = ['river', 'lakes', 'swamp', 'sea', 'ocean'] as const;

export type WaterId = (typeof WATER_IDS)[number];

/** What a water adds to every fight in it. */
export type Twist = 'current' | 'weed' | 'mire' | 'swell' | 'depths';

interface Water {
  readonly price: number;
  readonly twist: Twist;
  /** Coins for catching every species that lives here. */
  readonly pageReward: number;
}

export const WATERS: Readonly<Record<WaterId, Water>> = {
  river: { price: 0, twist: 'current', pageReward: 3000 },
  lakes: { price: 65_536, twist: 'weed', pageReward: 12_000 },
  swamp: { price: 90_000, twist: 'mire', pageReward: 15_000 },
  sea: { price: 131_072, twist: 'swell', pageReward: 22_000 },
  ocean: { price: 196_608, twist: 'depths', pageReward: 40_000 },
};
