import { isOneOf } from '@/core/collections';
import type { Day } from '@/core/time/calendar';
import {
  type Achievement,
  ACHIEVEMENT_IDS,
  type AchievementId,
  ACHIEVEMENTS,
} from '../../content/achievements';
import { QUEST_IDS, type QuestId, STREAK_PAY } from '../../content/daily';
import { WATER_IDS } from '../../content/waters';
import { measure } from '../deeds';
import { awaitsClaim, questPay, questsOn } from '../quests';
import type { FishingState } from '../state';
import { hasShield, streakPay } from '../streak';
import { isPageFull } from '../waters';

export interface Quest {
  readonly id: QuestId;
  /** For `claimQuest`. */
  readonly index: number;
  readonly subject: string | null;
  readonly goal: number;
  readonly progress: number;
  readonly pay: number;
  readonly status: 'open' | 'ready' | 'claimed';
}

export const dailyQuests = (state: FishingState, today: Day): Quest[] =>
  questsOn(state, today).flatMap((quest, index) => {
    const { id, subject, goal, progress, claimed } = quest;
    if (!isOneOf(QUEST_IDS, id)) return [];
    const unclaimed = progress >= goal ? 'ready' : 'open';
    const status = claimed ? 'claimed' : unclaimed;
    return [
      {
        id,
        index,
        subject,
        goal,
        progress: Math.floor(progress),
        pay: questPay(state, quest),
        status,
      },
    ];
  });

/** Of the unfinished quests that a change has moved on, the nearest to its goal. */
export function questMoved(
  before: FishingState,
  after: FishingState,
  today: Day,
): Quest | undefined {
  if (before.boards === after.boards) return undefined;
  const former = questsOn(before, today);
  return dailyQuests(after, today)
    .filter(
      ({ index, status, progress }) =>
        status === 'open' && progress > (former[index]?.progress ?? 0),
    )
    .toSorted((one, other) => other.progress / other.goal - one.progress / one.goal)[0];
}

export interface Streak {
  /** Days in a row, today's among them: opening the game checks in and pays. */
  readonly length: number;
  readonly hasShield: boolean;
  /** What each of the seven days pays. */
  readonly pay: readonly number[];
}

export const streakOf = (state: FishingState, today: Day): Streak => ({
  length: state.streak.length,
  hasShield: hasShield(state, today),
  pay: STREAK_PAY.map((_, index) => streakPay(state, index + 1)),
});

export interface AchievementProgress extends Achievement {
  readonly id: AchievementId;
  readonly progress: number;
  readonly earned: boolean;
}

export const achievementList = (state: FishingState): AchievementProgress[] =>
  ACHIEVEMENT_IDS.map((id) => {
    const achievement = ACHIEVEMENTS[id];
    const progress = Math.min(achievement.goal, measure(state, achievement.measure));
    return { ...achievement, id, progress, earned: state.achievements.includes(id) };
  });

export const questsReady = (state: FishingState, today: Day): number =>
  state.boards.find(({ day }) => day === today)?.quests.filter(awaitsClaim).length ?? 0;

export const pagesReady = (state: FishingState): number =>
  WATER_IDS.filter((water) => isPageFull(state, water) && !state.claimedPages.includes(water))
    .length;
