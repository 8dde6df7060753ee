import { recordOf, sum } from '@/core/collections';
import { ACHIEVEMENT_IDS, ACHIEVEMENTS, BONUS_IDS, type BonusId } from '../content/achievements';
import type { FishingState } from './state';

/** The sum of the earned achievements' percents of one kind. */
export const bonusPercent = ({ achievements }: FishingState, bonus: BonusId): number =>
  sum(
    ACHIEVEMENT_IDS.filter(
      (id) => ACHIEVEMENTS[id].bonus === bonus && achievements.includes(id),
    ).map((id) => ACHIEVEMENTS[id].percent),
  );

export const bonusFactor = (state: FishingState, bonus: BonusId): number =>
  1 + bonusPercent(state, bonus) / 100;

export const bonusPercents = (state: FishingState): Record<BonusId, number> =>
  recordOf(BONUS_IDS, (bonus) => bonusPercent(state, bonus));
