export const VARIANT_IDS = [
  'plain',
  'copper',
  'silver',
  'quartz',
  'gold',
  'emerald',
  'diamond',
  'rainbow',
] as const;

export type VariantId = (typeof VARIANT_IDS)[number];

interface Variant {
  /** What the price is multiplied by. */
  readonly worth: number;
  /** On neutral gear in clear weather. */
  readonly chance: number;
}

export const VARIANTS: Readonly<Record<VariantId, Variant>> = {
  plain: { worth: 1, chance: 0.69 },
  copper: { worth: 1.5, chance: 0.13 },
  silver: { worth: 2, chance: 0.08 },
  quartz: { worth: 2.5, chance: 0.045 },
  gold: { worth: 3, chance: 0.028 },
  emerald: { worth: 4, chance: 0.015 },
  diamond: { worth: 4.5, chance: 0.008 },
  rainbow: { worth: 5, chance: 0.004 },
};

export const MOST_SPECIAL_SHARE = 0.95;
