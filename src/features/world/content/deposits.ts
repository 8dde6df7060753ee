export const QUALITY_IDS = ['poor', 'common', 'good', 'rich'] as const;

export type QualityId = (typeof QUALITY_IDS)[number];

interface Quality {
  readonly weight: number;
  /** Scales the player's production. The spread is narrow, so that no seed is a bad start. */
  readonly productionPercent: number;
  /** Scales a neighbour's loot. The spread is wide, so that the choice of a target matters. */
  readonly lootPercent: number;
}

export const QUALITIES: Readonly<Record<QualityId, Quality>> = {
  poor: { weight: 3, productionPercent: 90, lootPercent: 40 },
  common: { weight: 4, productionPercent: 100, lootPercent: 100 },
  good: { weight: 2, productionPercent: 110, lootPercent: 150 },
  rich: { weight: 1, productionPercent: 120, lootPercent: 220 },
};
