import { ITEM_IDS } from '@/core/items';

/** Mine coins stay in the mine; the other 18 go to the inventory. */
export const REWARD_IDS = ['coins', ...ITEM_IDS] as const;

export type RewardId = (typeof REWARD_IDS)[number];

export interface Reward {
  readonly reward: RewardId;
  readonly amount: number;
}

export interface WeightedReward extends Reward {
  readonly weight: number;
}

/** These are counted in heaps, which grow with the ore's level. The rest drop by the piece. */
export const HEAPED_REWARDS: readonly RewardId[] = ['coins', 'gold', 'safeGold'];

export const HEAP_GROWTH_PER_LEVEL = 0.2;
