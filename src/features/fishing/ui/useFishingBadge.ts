import { useTranslation } from 'react-i18next';
import { useMoment } from '@/ui/services';
import { pagesReady, questsReady } from '../rules/queries/rewards';
import { useFishingState } from './context';

/** What waits at the river, in words, for its sign in the town. */
export function useFishingBadge(): string | undefined {
  const { t } = useTranslation('fishing');
  const today = useMoment((moment) => moment.today);
  const hasReward = useFishingState(
    (state) =>
      questsReady(state, today) + pagesReady(state) > 0 ||
      (state.streak.length > 0 && !state.streak.paidDays.includes(today)),
  );
  return hasReward ? t('badge') : undefined;
}
