import * as v from 'valibot';
import { randomStateSchema, seedStream } from '@/core/random';
import { boundedList, contentId, count, integer, tally } from '@/core/save/fields';
import type { Section } from '@/core/save/section';
import { LONGEST_CODE } from './replay/code';
import { runSchema } from './run/state';

export const KEPT_REPLAYS = 8;
export const MOST_KNOWN = 500;
export const PLAYBACK_SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

export type PlaybackSpeed = (typeof PLAYBACK_SPEEDS)[number];

const ids = boundedList(contentId, MOST_KNOWN);

const cardsSchema = v.object({
  /** A run that is over stays until `closeRun` or the next `startRun`. */
  run: v.nullable(runSchema),
  /** The hardest difficulty that may be chosen. */
  unlocked: count,
  /** Each by hero. */
  records: v.object({ runs: tally, wins: tally, mostLands: tally, bestSpoils: tally }),
  /** The best run on the daily seed last played. */
  daily: v.nullable(v.object({ day: integer, spoils: count })),
  /** Codes of the latest runs, newest first. */
  replays: boundedList(v.pipe(v.string(), v.maxLength(LONGEST_CODE)), KEPT_REPLAYS),
  /** What the compendium marks as met. */
  met: v.object({ cards: ids, relics: ids, enchantments: ids, enemies: ids, events: ids }),
  lessonsLearned: ids,
  playbackSpeed: v.picklist(PLAYBACK_SPEEDS),
  seedRandom: randomStateSchema,
});

export type CardsState = v.InferOutput<typeof cardsSchema>;

export const cardsSection: Section<CardsState> = {
  name: 'cards',
  schema: cardsSchema,
  migrations: [],
  fresh: ({ seed }) => ({
    run: null,
    unlocked: 0,
    records: { runs: {}, wins: {}, mostLands: {}, bestSpoils: {} },
    daily: null,
    replays: [],
    met: { cards: [], relics: [], enchantments: [], enemies: [], events: [] },
    lessonsLearned: [],
    playbackSpeed: 'normal',
    seedRandom: seedStream(seed, 'cardSeeds'),
  }),
};
