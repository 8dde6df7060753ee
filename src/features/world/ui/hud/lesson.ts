import { useLive } from '@/ui/realm';
import { useWorld } from '../context';

export type Lesson = 'pick' | 'marching' | 'returning' | 'onward';

/** The tutorial's step follows from what the player has done, so it can't get stuck. */
export function useLesson(): Lesson | undefined {
  const { store } = useWorld();
  return useLive(() => {
    const { isTutorialDone, marches, reports, counters } = store.getState();
    if (isTutorialDone) return undefined;
    if (counters.wins > 0 && reports.length > 0) return 'onward';
    if (marches.length === 0) return 'pick';
    return marches.some(({ phase }) => phase === 'out') ? 'marching' : 'returning';
  });
}
