import * as v from 'valibot';
import { boundedList, contentId, integer, MOST_IDS, tally } from '@/core/save/fields';
import type { Section } from '@/core/save/section';
import { paidDaysSchema } from '@/core/time/calendar';

const ids = boundedList(contentId, MOST_IDS);

const taleSchema = v.object({
  /** Everything done since the game began, whichever step was being told. */
  deeds: tally,
  claimed: ids,
  /** Steps that the player has passed over. They still pay, once done. */
  passed: ids,
  /** The storyteller keeps quiet. Deeds are counted all the same. */
  isSetAside: v.boolean(),
  isEndingSeen: v.boolean(),
  daily: v.object({ day: integer, deeds: tally }),
  /** By task. */
  paidDays: v.pipe(v.record(contentId, paidDaysSchema), v.maxEntries(MOST_IDS)),
  /** The town's counters that have appeared. */
  counters: ids,
});

export type TaleState = v.InferOutput<typeof taleSchema>;

export const taleSection: Section<TaleState> = {
  name: 'tale',
  schema: taleSchema,
  migrations: [],
  fresh: () => ({
    deeds: {},
    claimed: [],
    passed: [],
    isSetAside: false,
    isEndingSeen: false,
    daily: { day: 0, deeds: {} },
    paidDays: {},
    counters: [],
  }),
};
