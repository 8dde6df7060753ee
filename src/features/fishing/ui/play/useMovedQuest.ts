import { useEffect, useState } from 'react';
import { allOf } from '@/platform/page';
import { useMoment } from '@/ui/services';
import { dailyQuests, type Quest, questMoved } from '../../rules/queries/rewards';
import { useCast, useFishing, useFishingState } from '../context';

/** The quest that the last catch brought nearer: from the closing of its card until the next fish. */
export function useMovedQuest(): Quest | undefined {
  const { store, angler } = useFishing();
  const today = useMoment((moment) => moment.today);
  const state = useFishingState((whole) => whole);
  const isLanding = useCast(({ phase }) => phase === 'landing');
  const [moved, setMoved] = useState<number>();

  useEffect(
    () =>
      allOf(
        store.subscribe((after, before) => {
          const quest = questMoved(before, after, today);
          if (quest) setMoved(quest.index);
        }),
        angler.events.on('noticed', () => setMoved(undefined)),
      ),
    [store, angler, today],
  );

  if (moved === undefined || state.card || isLanding) return undefined;
  return dailyQuests(state, today).find(
    ({ index, status, progress }) => index === moved && status === 'open' && progress > 0,
  );
}
