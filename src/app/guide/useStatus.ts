import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { keysOf, recordOf } from '@/core/collections';
import type { Place } from '@/features/tale/content/errands';
import { type Coming, statusOf } from '@/game/status';
import { PLACE_EMBLEMS } from '@/ui/pictures/placeEmblems';
import { useLive } from '@/ui/services';
import { useGame } from '../visit';

export const PLACES: readonly Place[] = keysOf(PLACE_EMBLEMS);

interface WordedStatus {
  readonly ready: string | undefined;
  readonly next: Coming | undefined;
}

export function useStatus(): Record<Place, WordedStatus> {
  const { t } = useTranslation('guide');
  const game = useGame();
  const status = useLive(useCallback(() => statusOf(game), [game]));
  return recordOf(PLACES, (place) => ({
    ready: status[place].ready.map((reason) => t(`ready.${reason}`)).join(', ') || undefined,
    next: status[place].next,
  }));
}
