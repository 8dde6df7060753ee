import { useEffect, useRef } from 'react';
import { allOf, listen } from '@/platform/page';
import { useLiveEvents } from '@/ui/services';
import { jobsSinceLook } from '../../rules/queries/progress';
import { useMine } from '../context';

/** Tells the rules which jobs the player saw finish, so that only the others are reported. */
export function useWatching(): void {
  const mine = useMine();
  const seen = useRef(0);

  useLiveEvents(mine.events, (event) => {
    if (event.type !== 'oreCleared') return;
    seen.current++;
    mine.dispatch({ type: 'look', seen: seen.current });
  });

  useEffect(() => {
    const lookIfNothingMissed = (): void => void mine.dispatch({ type: 'look', seen: 0 });
    lookIfNothingMissed();
    return allOf(
      mine.store.subscribe((state) => {
        if (jobsSinceLook(state) === 0) seen.current = 0;
      }),
      listen(document, 'visibilitychange', lookIfNothingMissed),
      lookIfNothingMissed,
    );
  }, [mine]);
}
