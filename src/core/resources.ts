import * as v from 'valibot';
import { recordOf } from './collections';
import { count } from './save/fields';

/** What the town stores. The realm's features share these ids so that none imports another. */
export const RESOURCE_IDS = ['food', 'wood', 'gold', 'metal'] as const;

export type ResourceId = (typeof RESOURCE_IDS)[number];

/** What the town shows a count of. */
export type CounterId = ResourceId | 'people';

/** Some resources and how much of each: a price, or loot. */
export type Resources = Readonly<Partial<Record<ResourceId, number>>>;

export type PerResource<Value> = Record<ResourceId, Value>;

export interface NotEnoughResources {
  readonly code: 'notEnoughResources';
  readonly resource: ResourceId;
  readonly missing: number;
}

/** The count asked for is not a whole number above zero. */
export interface BadAmount {
  readonly code: 'badAmount';
}

export const resourcesSchema: v.GenericSchema<unknown, Resources> = v.looseObject(
  recordOf(RESOURCE_IDS, () => v.exactOptional(count)),
);

export const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;

/** The resources that are there, in the order in which the game shows them. */
export const listResources = (resources: Resources): [ResourceId, number][] =>
  RESOURCE_IDS.flatMap((resource): [ResourceId, number][] => {
    const amount = resources[resource] ?? 0;
    return amount === 0 ? [] : [[resource, amount]];
  });

export function mapResources(
  resources: Resources,
  change: (amount: number, resource: ResourceId) => number,
): Resources {
  const changed = recordOf(RESOURCE_IDS, (id) => change(resources[id] ?? 0, id));
  return Object.fromEntries(listResources(changed));
}
