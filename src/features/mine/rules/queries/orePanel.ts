import { minBy } from '@/core/collections';
import { endOf } from '../formulas';
import type { Ore } from '../map/layout';
import type { Job, Season } from '../state';
import { crewOf, jobOn, levelNeeded, strongest, timeToDig } from './crew';

/** `worker` is the one who would dig, or is best upgraded; `duration` is how long they would take. */
export type OrePanel =
  | { readonly kind: 'mine'; readonly worker: number; readonly duration: number }
  /** The fit workers are busy, and `job` is the first of theirs to end. */
  | { readonly kind: 'speedUp'; readonly job: Job; readonly duration: number }
  | { readonly kind: 'upgrade'; readonly worker: number; readonly level: number }
  | { readonly kind: 'digging'; readonly job: Job }
  | { readonly kind: 'growing'; readonly backAt: number };

/** Who could dig this ore. Whether they can get at it is for `blockersOf` and `routeTo` to say. */
export function orePanel(season: Season, ore: Ore): OrePanel {
  const { arena } = season;
  const running = jobOn(arena, ore.id);
  if (running) return { kind: 'digging', job: running };
  if (ore.kind === 'coinVein' && arena.veinBackAt !== null) {
    return { kind: 'growing', backAt: arena.veinBackAt };
  }

  const crew = crewOf(season);
  const fit = crew.filter(({ level }) => level >= levelNeeded(ore));
  const free = strongest(fit.filter(({ job }) => !job));
  if (free) return { kind: 'mine', worker: free.index, duration: timeToDig(ore, free.level) };

  const next = minBy(fit, ({ job }) => (job ? endOf(job) : Infinity));
  if (next?.job) return { kind: 'speedUp', job: next.job, duration: timeToDig(ore, next.level) };
  return { kind: 'upgrade', worker: strongest(crew)?.index ?? 0, level: levelNeeded(ore) };
}
