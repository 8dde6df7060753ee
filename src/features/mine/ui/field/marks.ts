import { isInside, type Ore } from '../../rules/map/layout';
import { touchesReach } from '../../rules/map/grid';
import { blastArea } from '../../rules/queries/blast';
import { jobOn } from '../../rules/queries/crew';
import { gridOf } from '../../rules/queries/ground';
import type { Route } from '../../rules/queries/routes';
import { blockersOf } from '../../rules/queries/standing';
import type { Season } from '../../rules/state';
import type { Marks } from '../../scene/marks';

/** The tapped ore, and the quickest way to it. */
export interface Selection {
  readonly ore: Ore;
  readonly route: Route | undefined;
  /** The player is about to light TNT there. */
  readonly isAiming: boolean;
}

export function marksFor(season: Season, { ore, route, isAiming }: Selection): Marks {
  const grid = gridOf(season.arena);
  if (isAiming) return { selected: ore.id, blocked: [], route: [], blast: blastArea(ore) };
  const blockers = jobOn(season.arena, ore.id) ? [] : blockersOf(season, ore);
  const steps = touchesReach(grid, ore) ? [] : (route?.steps ?? []);
  return {
    selected: ore.id,
    blocked: blockers.map(({ cell }) => cell).filter((cell) => isInside(grid.layout, cell)),
    route: steps.map(({ id }) => id),
  };
}
