import { minBy } from '@/core/collections';
import { distance } from '@/core/geometry';
import { listResources } from '@/core/resources';
import { useLive } from '@/ui/services';
import type { March } from '../../rules/state';
import type { Target } from '../../rules/targets/target';
import type { World } from '../../store';
import { useWorld } from '../context';

export type Lesson = 'pick' | 'marching' | 'returning' | 'emptyHanded' | 'onward';

/** The nearest of the weakest camps: the one that the tutorial points at. */
export function firstCamp({ targets, map }: World): Target | undefined {
  const camps = targets().filter(
    ({ kind, level, standing }) => kind === 'camp' && level === 1 && standing.kind === 'open',
  );
  return minBy(camps, (camp) => distance(map.home, camp));
}

const bringsSomething = ({ phase, loot, gems }: March): boolean =>
  phase === 'gathering' || gems > 0 || listResources(loot).length > 0;

/** The tutorial's step follows from what the player has done, so it can't get stuck. */
export function useLesson(): Lesson | undefined {
  const { store } = useWorld();
  return useLive(() => {
    const { isTutorialDone, marches, reports, counters } = store.getState();
    if (isTutorialDone) return undefined;
    if (counters.wins > 0 && reports.length > 0) return 'onward';
    if (marches.length === 0) return 'pick';
    if (marches.some(({ phase }) => phase === 'out')) return 'marching';
    return marches.some(bringsSomething) ? 'returning' : 'emptyHanded';
  });
}
