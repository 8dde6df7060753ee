import { minBy } from '@/core/collections';
import { headcount } from '@/core/troops';
import type { Progress } from '@/features/tale/rules/steps';
import type { Mark } from '@/features/world/rules/state';
import type { Target } from '@/features/world/rules/targets/target';
import type { World } from '@/features/world/store';

/** Whether beating this place would do the errand. */
export const wouldDo = ({ deed, goal }: Progress, { kind, level }: Mark): boolean =>
  deed === 'castleTaken'
    ? kind === 'castle'
    : deed === 'campLevel' && kind === 'camp' && level >= goal;

/** The place on the map where an errand is most easily done, if it is done at one. */
export function quarryOf(world: World, errand: Progress): Target | undefined {
  if (errand.deed === 'allyWon') {
    const friendships = world.map.neighbours.flatMap(({ id }) => world.friendship(id) ?? []);
    const closest = minBy(friendships, ({ gifts, giftsToJoin }) => giftsToJoin - gifts);
    return world.targets().find(({ id }) => id === closest?.neighbour.id);
  }
  const open = world
    .targets()
    .filter((target) => wouldDo(errand, target) && target.standing.kind === 'open');
  return minBy(open, ({ garrison }) => headcount(garrison));
}
