import { useEffect } from 'react';
import { SECOND } from '@/core/time/units';
import { allOf, listen } from '@/platform/page';
import { useServices } from '@/ui/services';
import { jobsSinceLook } from '../../rules/queries/progress';
import { useMine } from '../context';

/** A slow device can freeze this long with the player still watching. */
const LONGEST_STALL = 15 * SECOND;

/** Tells the rules which jobs the player saw finish, so that only the others are reported. */
export function useWatching(): void {
  const mine = useMine();
  const { moment } = useServices();

  useEffect(() => {
    let seen = 0;
    // A laptop falls asleep with no event to say so. The last tick before it has to tell when.
    let watchedUntil = 0;
    const lookIfNothingMissed = (): void => void mine.dispatch({ type: 'look', seen: 0 });
    lookIfNothingMissed();
    return allOf(
      mine.events.onAny(({ type }, at) => {
        const wasWatched = !document.hidden && moment.getState().now - at <= LONGEST_STALL;
        if (type !== 'oreCleared') return;
        if (wasWatched) mine.dispatch({ type: 'look', seen: ++seen });
        else if (watchedUntil > mine.store.getState().sinceLook.at) {
          mine.dispatch({ type: 'lookAway', at: watchedUntil });
        }
      }),
      moment.subscribe(({ now }) => {
        if (!document.hidden && jobsSinceLook(mine.store.getState()) === 0) watchedUntil = now;
      }),
      mine.store.subscribe((state) => {
        if (jobsSinceLook(state) === 0) seen = 0;
      }),
      listen(document, 'visibilitychange', lookIfNothingMissed),
      lookIfNothingMissed,
    );
  }, [mine, moment]);
}
