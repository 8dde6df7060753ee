import * as v from 'valibot';
import { contentId, count, listById } from '@/core/save/fields';
import type { Section } from '@/core/save/section';
import { troopsOf, troopsSchema } from '@/core/troops';
import { STARTING_ARMY } from '../content/troops';

const MOST_DETACHMENTS = 200;
const MOST_TROOP_TYPES = 20;

const detachmentSchema = v.object({
  /** Of the march that it went on. */
  id: count,
  post: v.picklist(['march', 'point']),
  troops: troopsSchema,
});

const trainingSchema = v.object({
  /** The recruits in training now. */
  squad: count,
  waiting: count,
  startedAt: count,
  readyAt: count,
});

const armySchema = v.object({
  free: troopsSchema,
  garrison: troopsSchema,
  circle: troopsSchema,
  away: listById(detachmentSchema, MOST_DETACHMENTS),
  training: v.pipe(v.record(contentId, trainingSchema), v.maxEntries(MOST_TROOP_TYPES)),
});

export type Detachment = v.InferOutput<typeof detachmentSchema>;

export type ArmyState = v.InferOutput<typeof armySchema>;

export const newArmy = (): ArmyState => ({
  free: troopsOf(STARTING_ARMY),
  garrison: troopsOf(),
  circle: troopsOf(),
  away: [],
  training: {},
});

export const armySection: Section<ArmyState> = {
  name: 'army',
  schema: armySchema,
  migrations: [],
  fresh: newArmy,
};
