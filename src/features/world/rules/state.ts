import * as v from 'valibot';
import { battleResultSchema } from '@/core/battles';
import { resourcesSchema } from '@/core/resources';
import {
  boundedList,
  contentId,
  count,
  finite,
  integer,
  listById,
  tally,
} from '@/core/save/fields';
import type { Section } from '@/core/save/section';
import { troopsSchema } from '@/core/troops';
import { MOST_MARCHES, MOST_REPORTS } from '../content/map';

const MOST_ENTRIES = 100;

const byId = <Value extends v.GenericSchema>(
  value: Value,
): v.GenericSchema<unknown, Record<string, v.InferOutput<Value>>> =>
  v.pipe(v.record(contentId, value), v.maxEntries(MOST_ENTRIES));

/** Enough to name and to reach a target, even one that is no longer on the map. */
const markSchema = v.object({
  id: contentId,
  kind: v.picklist(['camp', 'town', 'castle', 'point', 'rift']),
  level: count,
  x: finite,
  y: finite,
  /** What a resource point yields. */
  resource: v.exactOptional(contentId),
});

const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const outcomeSchema = v.picklist(['won', 'lost', 'empty', 'recalled', 'gathered']);

const errandEntries = {
  id: count,
  target: markSchema,
  sent: troopsSchema,
  survivors: troopsSchema,
  commander: v.nullable(contentId),
  battle: v.nullable(battleResultSchema),
  loot: resourcesSchema,
  gems: count,
};

const marchSchema = v.object({
  ...errandEntries,
  seed: count,
  departedAt: count,
  /** For the whole way, once. */
  travelTime: count,
  phase: v.picklist(['out', 'gathering', 'back']),
  /** The stretch now being walked. `from` and `to` are shares of the way: 0 is home. */
  leg: v.object({ from: share, to: share, startedAt: count, endsAt: count }),
  outcome: v.nullable(outcomeSchema),
});

const marchReportSchema = v.object({
  ...errandEntries,
  kind: v.literal('march'),
  outcome: outcomeSchema,
  at: count,
  isSeen: v.boolean(),
});

const raidSchema = v.object({
  id: count,
  from: markSchema,
  troops: troopsSchema,
  seed: count,
  announcedAt: count,
  arrivesAt: count,
});

const raidReportSchema = v.object({
  kind: v.literal('raid'),
  id: count,
  from: markSchema,
  outcome: v.picklist(['repelled', 'plundered']),
  /** The player is the defender. */
  battle: battleResultSchema,
  plunder: resourcesSchema,
  at: count,
  isSeen: v.boolean(),
});

const worldSchema = v.object({
  nextId: count,
  marches: listById(marchSchema, MOST_MARCHES),
  /** Oldest first. */
  reports: boundedList(v.variant('kind', [marchReportSchema, raidReportSchema]), MOST_REPORTS),
  /** Until when. */
  brokenCamps: v.optional(tally, () => ({})),
  /** What the last battle left a town or the castle short of. It mends with time. */
  wounds: byId(v.object({ fallen: count, at: count })),
  plunderedAt: tally,
  /** What has been done to each site's latest point. */
  sites: byId(v.object({ point: contentId, gathered: count, isCleared: v.boolean() })),
  raid: v.nullable(raidSchema),
  goodwill: byId(v.object({ gifts: count, nextGiftAt: count })),
  allies: boundedList(contentId, MOST_ENTRIES),
  castle: v.object({ taken: count, emptyUntil: v.nullable(count), isEndingDue: v.boolean() }),
  /** Each one's bonus to power, in percent. */
  commanders: tally,
  isTutorialDone: v.boolean(),
  counters: v.object({
    marchesSent: count,
    wins: count,
    campsBeaten: count,
    lastMarchDay: integer,
    marchesThatDay: count,
  }),
});

export type Mark = v.InferOutput<typeof markSchema>;
export type March = v.InferOutput<typeof marchSchema>;
export type MarchReport = v.InferOutput<typeof marchReportSchema>;
export type Raid = v.InferOutput<typeof raidSchema>;
export type RaidReport = v.InferOutput<typeof raidReportSchema>;
export type Report = MarchReport | RaidReport;
export type WorldState = v.InferOutput<typeof worldSchema>;

export const newWorld = (): WorldState => ({
  nextId: 1,
  marches: [],
  reports: [],
  brokenCamps: {},
  wounds: {},
  plunderedAt: {},
  sites: {},
  raid: null,
  goodwill: {},
  allies: [],
  castle: { taken: 0, emptyUntil: null, isEndingDue: false },
  commanders: {},
  isTutorialDone: false,
  counters: { marchesSent: 0, wins: 0, campsBeaten: 0, lastMarchDay: 0, marchesThatDay: 0 },
});

export const worldSection: Section<WorldState> = {
  name: 'world',
  schema: worldSchema,
  migrations: [],
  fresh: newWorld,
};
