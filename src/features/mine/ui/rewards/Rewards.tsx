import type { ReactNode } from 'react';
import { useFormat } from '@/ui';
import type { Reward } from '../../content/rewards';
import { rewardDrawing } from './rewardDrawing';
import { Tally } from './Tally';
import { useRewardText } from './useRewardText';

interface RewardsProps {
  readonly title: string;
  readonly rewards: readonly (Reward & { readonly chance?: number })[];
  readonly squeezes?: boolean;
}

export function Rewards({ title, rewards, squeezes }: RewardsProps): ReactNode {
  const wordsFor = useRewardText();
  const format = useFormat();
  const entries = rewards.map((reward) => ({
    picture: rewardDrawing(reward.reward),
    count: reward.amount,
    words: wordsFor(reward),
    note: reward.chance === undefined ? undefined : format.percent(reward.chance),
  }));
  return <Tally title={title} entries={entries} squeezes={squeezes} />;
}
