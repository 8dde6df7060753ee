export const ROD_IDS = ['hazel', 'birch', 'oak', 'sadko'] as const;
export const LURE_IDS = ['worm', 'fly', 'spoon', 'feather'] as const;
export const ROD_PARTS = ['line', 'drag', 'reel'] as const;
export const LURE_PARTS = ['bite', 'rare', 'big'] as const;

export type RodId = (typeof ROD_IDS)[number];
export type LureId = (typeof LURE_IDS)[number];
export type RodPart = (typeof ROD_PARTS)[number];
export type LurePart = (typeof LURE_PARTS)[number];

/** Factors, 1 on the first rod. A line bears force, a drag slows runs, a reel winds faster. */
export type RodStats = Readonly<Record<RodPart, number>>;

/** Factors, 1 on the first lure. `special` multiplies the chance of every variant but plain. */
export type LureStats = Readonly<Record<LurePart | 'special', number>>;

interface Gear<Stats> {
  readonly price: number;
  /** The price of a part's first level. */
  readonly upgradePrice: number;
  readonly stats: Stats;
}

export const RODS: Readonly<Record<RodId, Gear<RodStats>>> = {
  hazel: { price: 0, upgradePrice: 120, stats: { line: 1, drag: 1, reel: 1 } },
  birch: { price: 6000, upgradePrice: 600, stats: { line: 1.45, drag: 1.45, reel: 1.13 } },
  oak: { price: 35_000, upgradePrice: 2500, stats: { line: 2, drag: 2, reel: 1.27 } },
  sadko: { price: 120_000, upgradePrice: 8000, stats: { line: 2.7, drag: 2.7, reel: 1.43 } },
};

export const LURES: Readonly<Record<LureId, Gear<LureStats>>> = {
  worm: { price: 0, upgradePrice: 100, stats: { bite: 1, rare: 1, big: 1, special: 1 } },
  fly: {
    price: 4000,
    upgradePrice: 500,
    stats: { bite: 1.35, rare: 1.35, big: 1.35, special: 1.2 },
  },
  spoon: {
    price: 28_000,
    upgradePrice: 2000,
    stats: { bite: 1.8, rare: 1.8, big: 1.8, special: 1.45 },
  },
  feather: {
    price: 100_000,
    upgradePrice: 7000,
    stats: { bite: 2.4, rare: 2.4, big: 2.4, special: 1.8 },
  },
};

/** The share of its base that each level adds to a stat. */
export const GAIN_PER_LEVEL: Readonly<Record<RodPart | LurePart, number>> = {
  line: 0.08,
  drag: 0.08,
  reel: 0.03,
  bite: 0.08,
  rare: 0.08,
  big: 0.08,
};

/** What each level costs, in first levels. */
export const LEVEL_PRICES = [1, 2, 4, 8] as const;
export const TOP_LEVEL = LEVEL_PRICES.length;

export const LANTERN_PRICE = 400;
