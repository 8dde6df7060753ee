import { useTranslation } from 'react-i18next';
import { useWorldState } from './context';

/** Why to go to the map, in words, for the sign on the town's gate. */
export function useWorldBadge(): string | undefined {
  const { t } = useTranslation('world');
  const isIdle = useWorldState(
    ({ marches, counters }) => counters.marchesSent > 0 && !marches.length,
  );
  return isIdle ? t('badge') : undefined;
}
