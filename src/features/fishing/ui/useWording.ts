import { useTranslation } from 'react-i18next';
import { isOneOf } from '@/core/collections';
import { type AchievementId, ACHIEVEMENTS } from '../content/achievements';
import { SPECIES_IDS } from '../content/species';
import { WATER_IDS } from '../content/waters';
import { type FishId, isBoss } from '../rules/fish';
import type { Quest } from '../rules/queries/rewards';

interface Wording {
  readonly fish: (id: FishId) => string;
  readonly kg: (kg: number) => string;
  readonly quest: (quest: Quest) => string;
  readonly achievement: (id: AchievementId) => Record<'name' | 'goal' | 'bonus', string>;
}

export function useWording(): Wording {
  const { t } = useTranslation('fishing');
  function subjectOf({ subject }: Quest): string {
    if (isOneOf(SPECIES_IDS, subject)) return t(`species.${subject}`);
    return isOneOf(WATER_IDS, subject) ? t(`waters.${subject}`) : '';
  }
  return {
    fish: (id) => (isBoss(id) ? t(`bosses.${id}`) : t(`species.${id}`)),
    kg: (kg) => t('kg', { kg }),
    quest: (quest) => t(`quests.${quest.id}`, { count: quest.goal, subject: subjectOf(quest) }),
    achievement: (id) => {
      const { measure, goal, bonus, percent } = ACHIEVEMENTS[id];
      return {
        name: t(`achievements.${id}`),
        goal: t(`measures.${measure}`, { count: goal }),
        bonus: t(`bonuses.${bonus}`, { percent }),
      };
    },
  };
}
