import type { Drop } from '../../rules/events';
import { type Cell, isOre, type MineObject, type Ore } from '../../rules/map/layout';
import type { CrewMember } from '../../rules/queries/crew';
import { dropAt } from '../../rules/queries/drops';
import { gridOf } from '../../rules/queries/ground';
import { workerAt } from '../../rules/queries/standing';
import type { Season } from '../../rules/state';

export type Thing =
  | { readonly kind: 'drop'; readonly drop: Drop }
  | { readonly kind: 'ore'; readonly ore: Ore }
  | { readonly kind: 'obstacle'; readonly obstacle: MineObject }
  | { readonly kind: 'worker'; readonly worker: CrewMember }
  | { readonly kind: 'ground' };

/** What a tap on this cell means: whatever lies on top. */
export function thingAt(season: Season, cell: Cell): Thing {
  const drop = dropAt(season.arena, cell);
  if (drop) return { kind: 'drop', drop };
  const object = gridOf(season.arena).objectAt(cell);
  if (object)
    return isOre(object) ? { kind: 'ore', ore: object } : { kind: 'obstacle', obstacle: object };
  const worker = workerAt(season, cell);
  return worker ? { kind: 'worker', worker } : { kind: 'ground' };
}
