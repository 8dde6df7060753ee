import { itemDrawings, mineCoin } from '@/art/items';
import type { Drawing } from '@/art/kit';
import type { RewardId } from '../../content/rewards';

export const rewardDrawing = (reward: RewardId): Drawing =>
  reward === 'coins' ? mineCoin : itemDrawings[reward];
