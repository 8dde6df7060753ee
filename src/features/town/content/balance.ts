import type { PerResource } from '@/core/resources';
import { HOUR, MINUTE } from '@/core/time/units';

export const STARTING_STOCK: Readonly<PerResource<number>> = {
  food: 260,
  wood: 300,
  gold: 160,
  metal: 120,
};

export const STARTING_CIVILIANS = 25;

/** Recruiting always leaves this many civilians. */
export const CIVILIAN_MINIMUM = 10;

export const TIME_PER_NEWCOMER = 5 * MINUTE;

/** Food an hour. */
export const RATIONS = { civilian: 0.1, soldier: 0.2 } as const;

/** Longer than a night and a working day, so that the warning is seen in time. */
export const HUNGER_WARNING = 24 * HOUR;

export const BUILDING_QUEUE_LENGTH = 3;

export const BLUEPRINT_IDS = ['blueprint', 'goldenBlueprint'] as const;

export type BlueprintId = (typeof BLUEPRINT_IDS)[number];

/** How much of a price each stands in for. */
export const BLUEPRINT_PERCENT: Readonly<Record<BlueprintId, number>> = {
  blueprint: 30,
  goldenBlueprint: 100,
};

/** What is brought in may overfill the storehouse, but not past this. */
export const LARGEST_STOCK = 9_999_999;
