import * as v from 'valibot';
import { hashText } from '@/core/hash';
import { randomStateSchema, seedStream } from '@/core/random';
import { boundedList, contentId, count, finite, tally } from '@/core/save/fields';
import type { Section } from '@/core/save/section';
import { paidDaysSchema } from '@/core/time/calendar';
import { WORKERS } from '../content/balance';
import { DIRECTIONS } from '../content/looks';
import { TUTORIAL_STEPS } from '../content/tutorial';

/** The bounds of the save's lists. */
export const MOST = { cells: 6000, plans: 50, pastArenas: 30, records: 20, receipts: 100 } as const;

const LONGEST_MAP_TEXT = 8 * MOST.cells;

const positive = v.pipe(count, v.minValue(1));
const cellSchema = v.object({ x: finite, y: finite });
const objectIds = boundedList(contentId, MOST.cells);

export const cameraSchema = v.object({ x: finite, y: finite, zoom: v.pipe(finite, v.gtValue(0)) });

/** A worker's index in the season's list is its name. */
const workerSchema = v.object({ level: positive, cell: cellSchema });

const jobSchema = v.object({
  id: count,
  object: contentId,
  worker: count,
  start: count,
  duration: count,
});

const dropSchema = v.object({ cell: cellSchema, reward: contentId, amount: count });

/** `route` holds what is still to be dug, in order, and ends with `target`. */
const planSchema = v.object({ target: contentId, route: objectIds });

/** The map itself is saved, so an arena outlives changes to the content and the generator. */
const groundSchema = v.object({
  map: v.object({
    look: contentId,
    direction: v.picklist(DIRECTIONS),
    text: v.pipe(v.string(), v.maxLength(LONGEST_MAP_TEXT)),
  }),
  cleared: objectIds,
});

const arenaSchema = v.object({
  /** From 1. */
  number: positive,
  enteredAt: count,
  completedAt: v.nullable(count),
  /** The player has seen that it is complete, and chose to dig on here. */
  isStaying: v.boolean(),
  ground: groundSchema,
  jobs: boundedList(jobSchema, WORKERS.prices.length),
  drops: boundedList(dropSchema, MOST.cells),
  plans: boundedList(planSchema, MOST.plans),
  /** When the coin vein grows back; `null` while it can be dug. */
  veinBackAt: v.nullable(count),
  /** Everything that has dropped here. */
  haul: tally,
  camera: v.nullable(cameraSchema),
});

const pastArenaSchema = v.object({
  number: positive,
  look: contentId,
  depth: count,
  duration: count,
  haul: tally,
});

const seasonSchema = v.object({
  number: positive,
  startedAt: count,
  endsAt: count,
  workers: v.pipe(boundedList(workerSchema, WORKERS.prices.length), v.minLength(1)),
  jobsStarted: count,
  arena: arenaSchema,
  pastArenas: boundedList(pastArenaSchema, MOST.pastArenas),
  /** The depth of all past arenas, also those that the list has let go. */
  pastDepth: count,
});

const recordSchema = v.object({
  season: positive,
  startedAt: count,
  topLevel: positive,
  depth: count,
  arenas: count,
  /** False when the developer panel had touched the save. */
  isRanked: v.boolean(),
});

const summarySchema = v.object({
  record: recordSchema,
  /** The unspent earned coins, and the gems that they became. */
  coins: count,
  gems: count,
  /** The uncollected drops that were mailed with the gems. */
  drops: tally,
});

/** A pack that was paid for with money, the portal's token for that payment, and when it was ordered. */
const receiptSchema = v.object({ product: contentId, token: v.string(), at: v.optional(count, 0) });

/** The purchases whose coins have been given, so that none is given again. */
export const purchasesSchema = v.object({
  receipts: v.optional(boundedList(receiptSchema, MOST.receipts), []),
  /** Those that the list has let go: how many of each pack were ordered before a moment. */
  olderPacks: v.optional(v.object({ before: count, packs: tally }), { before: 0, packs: {} }),
});

const mineSchema = v.object({
  arenaSeed: count,
  random: randomStateSchema,
  coins: v.object({ earned: count, bought: count }),
  /** `null` before the first entry and between seasons. */
  season: v.nullable(seasonSchema),
  seasonsStarted: count,
  records: boundedList(recordSchema, MOST.records),
  /** The last season's result, until the player dismisses it. */
  summary: v.nullable(summarySchema),
  /** The jobs finished since the last `look`: how many of each ore, and what they dropped. */
  sinceLook: v.object({ at: count, dug: tally, found: tally }),
  dailyPackDays: paidDaysSchema,
  adPackAt: v.optional(count, 0),
  ...purchasesSchema.entries,
  tutorial: v.picklist(TUTORIAL_STEPS),
});

export type MineState = v.InferOutput<typeof mineSchema>;
export type Season = v.InferOutput<typeof seasonSchema>;
export type Arena = v.InferOutput<typeof arenaSchema>;
export type Ground = v.InferOutput<typeof groundSchema>;
export type Worker = v.InferOutput<typeof workerSchema>;
export type Job = v.InferOutput<typeof jobSchema>;
export type Plan = v.InferOutput<typeof planSchema>;
export type Camera = v.InferOutput<typeof cameraSchema>;
export type PastArena = v.InferOutput<typeof pastArenaSchema>;
export type Purchases = v.InferOutput<typeof purchasesSchema>;
export type Receipt = v.InferOutput<typeof receiptSchema>;
export type SeasonRecord = v.InferOutput<typeof recordSchema>;

export const mineSection: Section<MineState> = {
  name: 'mine',
  schema: mineSchema,
  migrations: [],
  fresh: ({ seed, now }) => ({
    arenaSeed: hashText(seed),
    random: seedStream(seed, 'mine'),
    coins: { earned: 0, bought: 0 },
    season: null,
    seasonsStarted: 0,
    records: [],
    summary: null,
    sinceLook: { at: now, dug: {}, found: {} },
    dailyPackDays: [],
    adPackAt: 0,
    receipts: [],
    olderPacks: { before: 0, packs: {} },
    tutorial: 'dig',
  }),
};
