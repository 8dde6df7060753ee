import { useTranslation } from 'react-i18next';
import { useMoment } from '@/ui/services';
import { badgeReasons } from '../rules/queries/progress';
import { useMineState } from './context';

/** What waits in the mine, in words, for its sign in the town. */
export function useMineBadge(): string | undefined {
  const { t } = useTranslation('mine');
  const today = useMoment((moment) => moment.today);
  const words = useMineState((state) =>
    badgeReasons(state, today)
      .map((reason) => t(`badge.${reason}`))
      .join(', '),
  );
  return words || undefined;
}
