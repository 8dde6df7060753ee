import type { Day } from '@/core/time/calendar';
import type { MarchOrder } from '../actions';
import { findNeighbour } from '../circle';
import type { WorldNeeds } from '../needs';
import { unseenReports } from '../reports';
import type { March, Report, WorldState } from '../state';
import type { Target } from '../targets/target';
import { findTarget, targetsOf } from '../targets/targets';
import { type MarchProgress, progressOf } from './marches';
import { type MarchPlan, planMarch } from './plan';
import { type Commander, commandersOf, type Counters, countersOf } from './records';
import {
  type Circle,
  circleOf,
  type Friendship,
  friendshipOf,
  type RaidWarning,
  raidWarning,
} from './relations';

/** Each answers for the present moment. */
export interface WorldQueries {
  /** The castle, neighbours, camps, and the points and rifts that stand now. */
  readonly targets: () => Target[];
  readonly target: (id: string) => Target | undefined;
  readonly plan: (order: MarchOrder) => MarchPlan | undefined;
  readonly marches: () => (March & MarchProgress)[];
  /** Newest first. */
  readonly reports: () => Report[];
  /** Oldest first. Each stays, in the save too, until it is dismissed. */
  readonly unseen: () => Report[];
  readonly raid: () => RaidWarning | undefined;
  readonly friendship: (neighbour: string) => Friendship | undefined;
  readonly circle: () => Circle;
  readonly commanders: () => Commander[];
  readonly counters: () => Counters;
}

interface Present {
  readonly now: () => number;
  readonly today: () => Day;
}

export function createQueries(
  read: () => WorldState,
  needs: WorldNeeds,
  { now, today }: Present,
): WorldQueries {
  const { map } = needs;
  return {
    targets: () => targetsOf(read(), { map, now: now() }),
    target: (id) => findTarget(read(), id, { map, now: now() }),
    plan: (order) => planMarch(read(), order, needs, now()),
    marches: () =>
      read().marches.map((march) => ({ ...march, ...progressOf(march, map.home, now()) })),
    reports: () => read().reports.toReversed(),
    unseen: () => unseenReports(read()),
    raid: () => raidWarning(read(), needs),
    friendship: (id) => {
      const neighbour = findNeighbour(map, id);
      return neighbour && friendshipOf(read(), neighbour);
    },
    circle: () => circleOf(read(), needs),
    commanders: () => commandersOf(read()),
    counters: () => countersOf(read(), today()),
  };
}
