import * as v from 'valibot';
import { recordOf } from '@/core/collections';
import { type PerResource, RESOURCE_IDS, resourcesSchema } from '@/core/resources';
import { boundedList, contentId, count, smallCount, tally } from '@/core/save/fields';
import type { Section } from '@/core/save/section';
import { BUILDING_QUEUE_LENGTH, STARTING_CIVILIANS, STARTING_STOCK } from '../content/balance';
import { BUILDING_IDS, BUILDINGS } from '../content/buildings';
import { GRAINS } from './units';

const MOST_BONUSES = 20;

const perResource = (
  amount: v.GenericSchema<number>,
): v.GenericSchema<unknown, PerResource<number>> =>
  v.looseObject(recordOf(RESOURCE_IDS, () => amount));

/** A full store, counted in grains, is more than `count` allows. */
const grains = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const orderSchema = v.object({
  building: contentId,
  level: count,
  duration: count,
  paid: resourcesSchema,
  blueprint: v.nullable(contentId),
});

const townSchema = v.object({
  /** What each deposit makes of its building's production, in percent. */
  deposits: perResource(smallCount),
  levels: tally,
  /** The moment that `stock`, `civilians` and `newcomerWait` are true for. */
  since: count,
  /** In grains. */
  stock: perResource(grains),
  civilians: count,
  /** How long the next newcomer has been on his way. */
  newcomerWait: count,
  /** Wherever they are, and recruits too. */
  soldiers: count,
  hungrySince: v.nullable(count),
  orders: boundedList(orderSchema, BUILDING_QUEUE_LENGTH),
  /** When work on the first order began. */
  workSince: count,
  /** Production from outside the town, in tenths an hour, by its source. */
  bonuses: v.pipe(v.record(contentId, resourcesSchema), v.maxEntries(MOST_BONUSES)),
});

export type Order = v.InferOutput<typeof orderSchema>;

export type TownState = v.InferOutput<typeof townSchema>;

export const foundTown = (deposits: PerResource<number>, now: number): TownState => ({
  deposits,
  levels: recordOf(BUILDING_IDS, (building) => BUILDINGS[building].startLevel),
  since: now,
  stock: recordOf(RESOURCE_IDS, (resource) => STARTING_STOCK[resource] * GRAINS),
  civilians: STARTING_CIVILIANS,
  newcomerWait: 0,
  soldiers: 0,
  hungrySince: null,
  orders: [],
  workSince: now,
  bonuses: {},
});

/** What a new town is given. */
export interface Founding {
  readonly deposits: PerResource<number>;
  readonly soldiers: number;
}

export const townSection = ({ deposits, soldiers }: Founding): Section<TownState> => ({
  name: 'town',
  schema: townSchema,
  migrations: [],
  fresh: ({ now }) => ({ ...foundTown(deposits, now), soldiers }),
});
