import * as v from 'valibot';
import { hashText } from '@/core/hash';
import {
  boundedList,
  contentId,
  count,
  finite,
  integer,
  MOST_IDS,
  tally,
} from '@/core/save/fields';
import type { Section } from '@/core/save/section';
import { paidDaysSchema } from '@/core/time/calendar';
import { FIRST_SLOTS } from '../content/aquarium';
import { QUESTS_A_DAY } from '../content/daily';
import { WEATHERS } from '../content/sky';

export const REMEMBERED_BOARDS = 30;

const amount = v.pipe(finite, v.minValue(0));
const ids = boundedList(contentId, MOST_IDS);

/** The level of each part, for each rod or lure that is owned. */
const ownedGear = v.pipe(v.record(contentId, tally), v.maxEntries(MOST_IDS));

const fish = { species: contentId, variant: contentId, kg: amount };

const questSchema = v.object({
  id: contentId,
  /** The species or the water that it asks for. */
  subject: v.nullable(contentId),
  goal: count,
  progress: amount,
  pay: count,
  claimed: v.boolean(),
});

const fishingSchema = v.object({
  seed: count,
  coins: count,
  /** Milliseconds spent on the water, which set the time of day and the weather. */
  playTime: count,
  /** Casts finished. The next one is seeded by it, so a reload rerolls nothing. */
  casts: count,
  water: contentId,
  waters: ids,
  rod: contentId,
  rods: ownedGear,
  lure: contentId,
  lures: ownedGear,
  lantern: v.boolean(),
  baitBites: count,
  boat: contentId,
  bobber: contentId,
  skins: ids,
  /** By species or boss. */
  diary: v.pipe(
    v.record(contentId, v.object({ bestKg: amount, variants: tally })),
    v.maxEntries(MOST_IDS),
  ),
  claimedPages: ids,
  /** What achievements count and the diary doesn't. */
  deeds: tally,
  achievements: ids,
  boards: boundedList(
    v.object({ day: integer, quests: boundedList(questSchema, QUESTS_A_DAY) }),
    REMEMBERED_BOARDS,
  ),
  streak: v.object({
    length: count,
    paidDays: paidDaysSchema,
    paidAt: count,
    shieldSpentInWeek: v.nullable(integer),
  }),
  /** One entry for each charm spent. */
  charmDays: paidDaysSchema,
  aquarium: v.object({
    slots: count,
    fish: boundedList(v.object({ ...fish, id: count }), MOST_IDS),
  }),
  /** The catch on show. It is already paid for. */
  card: v.nullable(
    v.object({
      ...fish,
      price: count,
      bonus: count,
      formerBestKg: amount,
      doubled: v.boolean(),
      kept: v.boolean(),
    }),
  ),
  assist: v.boolean(),
  /** Set by the developer panel. */
  forced: v.object({
    weather: v.nullable(v.picklist(WEATHERS)),
    variant: v.nullable(contentId),
    bite: v.boolean(),
    boss: v.boolean(),
  }),
});

export type FishingState = v.InferOutput<typeof fishingSchema>;
export type SavedQuest = v.InferOutput<typeof questSchema>;

export const freshFishing = (seed: number): FishingState => ({
  seed,
  coins: 0,
  playTime: 0,
  casts: 0,
  water: 'river',
  waters: ['river'],
  rod: 'hazel',
  rods: { hazel: {} },
  lure: 'worm',
  lures: { worm: {} },
  lantern: false,
  baitBites: 0,
  boat: 'duck',
  bobber: 'classic',
  skins: ['duck', 'classic'],
  diary: {},
  claimedPages: [],
  deeds: {},
  achievements: [],
  boards: [],
  streak: { length: 0, paidDays: [], paidAt: 0, shieldSpentInWeek: null },
  charmDays: [],
  aquarium: { slots: FIRST_SLOTS, fish: [] },
  card: null,
  assist: false,
  forced: { weather: null, variant: null, bite: false, boss: false },
});

export const fishingSection: Section<FishingState> = {
  name: 'fishing',
  schema: fishingSchema,
  migrations: [],
  fresh: ({ seed }) => freshFishing(hashText(seed)),
};
