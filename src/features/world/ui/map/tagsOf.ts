import type { Point } from '@/core/geometry';
import type { March } from '../../rules/state';
import { pointOf } from '../../scene/layout';
import type { World } from '../../store';
import { roadsideOf } from './labelling';

interface MarchTag extends Pick<March, 'id' | 'phase'> {
  readonly at: Point;
  readonly roadside: Point;
  readonly timeLeft: number;
}

/** A tag for every march, the soonest to arrive first. */
export const tagsOf = (world: World): MarchTag[] =>
  world
    .marches()
    .toSorted((one, other) => one.timeLeft - other.timeLeft)
    .map(({ id, phase, position, target, timeLeft }) => ({
      id,
      phase,
      at: pointOf(position),
      roadside: roadsideOf(world.map.home, target),
      timeLeft,
    }));
