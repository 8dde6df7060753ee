import { isOneOf } from '@/core/collections';
import type { Place } from '../content/errands';
import type { Obstacle } from './obstacle';
import type { NextStep, Progress } from './steps';

const BUILT = ['farm', 'smithy', 'archeryRange', 'stable', 'siegeWorkshop'] as const;

/** A screen, a building of the town, or the knapsack. */
export type Destination =
  Place | (typeof BUILT)[number] | 'barracks' | 'houses' | 'sawmill' | 'storehouse' | 'knapsack';

const REMEDIES: Readonly<Record<Obstacle['kind'], Destination | undefined>> = {
  underWay: undefined,
  food: 'fishing',
  wood: 'sawmill',
  gold: 'cards',
  metal: 'mine',
  mineCoins: 'mine',
  fishingCoins: 'fishing',
  people: 'houses',
  housing: 'houses',
  crowded: undefined,
  soldiers: 'barracks',
  engines: 'siegeWorkshop',
  riders: 'stable',
  storehouse: 'storehouse',
  chest: 'mine',
};

/** Where to get on with an errand, or to clear its obstacle. Nowhere, while it only takes time. */
export function destinationOf(
  errand: Progress & Pick<NextStep, 'obstacle'>,
): Destination | undefined {
  const { deed, place, obstacle, status } = errand;
  if (status !== 'open') return undefined;
  if (obstacle) return REMEDIES[obstacle.kind];
  if (deed === 'soldierTrained') return 'barracks';
  if (deed === 'chestOpened') return 'knapsack';
  return isOneOf(BUILT, deed) ? deed : place;
}
