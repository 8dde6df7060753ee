import * as v from 'valibot';
import { isOneOf } from '@/core/collections';
import { boundedList, contentId, count, integer, MOST_IDS, smallCount } from '@/core/save/fields';
import { FIGHT_KINDS, LARGEST_DECK } from '../../content/balance';
import { CARD_WORKS } from '../../content/boons';
import { CHOICE_IDS } from '../../content/events';
import { HERO_IDS, type HeroId, LAND_IDS, type LandId } from '../../content/ids';
import { cardCopySchema } from '../copies';
import { fightSchema } from '../fight/state';
import { ROWS } from '../map/layout';

export const LONGEST_SEED = 64;
export const LONGEST_LOG = 6000;
const MOST_ON_SHOW = 20;

/** All that decides a run, but for the player's actions. */
export const setupSchema = v.object({
  rules: count,
  hero: contentId,
  mode: v.picklist(['tale', 'legend']),
  difficulty: count,
  seed: v.pipe(v.string(), v.maxLength(LONGEST_SEED)),
  /** The date, for a run on the daily seed. */
  day: v.nullable(integer),
  deck: boundedList(contentId, MOST_ON_SHOW),
  /** How many of the deck's cards start upgraded. */
  upgrades: count,
  extraCard: v.nullable(contentId),
});

export const tallySchema = v.object({
  fights: smallCount,
  elites: smallCount,
  bosses: smallCount,
  defeats: smallCount,
  seconds: count,
  parries: count,
});

/** `won` is all three lands; `home` is turning back after a boss. */
export const endingSchema = v.picklist(['won', 'home', 'fallen', 'abandoned']);

const gainSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['hp', 'maxHp', 'money']), amount: integer }),
  v.object({ kind: v.literal('relic'), relic: contentId }),
  v.object({ kind: v.picklist(['card', 'changed', 'removed']), card: cardCopySchema }),
]);

const stageSchema = v.variant('kind', [
  v.object({ kind: v.literal('map') }),
  /** A fight that has ended stays until `leaveFight`, so that its end can be shown. */
  v.object({ kind: v.literal('fight'), rank: v.picklist(FIGHT_KINDS), fight: fightSchema }),
  /** `gains` are already the hero's; only the card is left to choose. */
  v.object({
    kind: v.literal('reward'),
    gains: boundedList(gainSchema, MOST_ON_SHOW),
    cards: boundedList(cardCopySchema, MOST_ON_SHOW),
  }),
  v.object({
    kind: v.literal('event'),
    event: contentId,
    outcome: v.nullable(
      v.object({
        choice: v.picklist(CHOICE_IDS),
        failed: v.boolean(),
        gains: boundedList(gainSchema, MOST_ON_SHOW),
      }),
    ),
  }),
  v.object({ kind: v.literal('pick'), work: v.picklist(CARD_WORKS) }),
  /** What is sold, or used, turns to null. */
  v.object({
    kind: v.literal('merchant'),
    cards: boundedList(v.nullable(cardCopySchema), MOST_ON_SHOW),
    relic: v.nullable(contentId),
    hasRemoved: v.boolean(),
  }),
  v.object({
    kind: v.literal('enchanter'),
    offers: boundedList(v.nullable(contentId), MOST_ON_SHOW),
  }),
  v.object({ kind: v.literal('campfire') }),
  /** Shut while `gains` is null. */
  v.object({ kind: v.literal('chest'), gains: v.nullable(boundedList(gainSchema, MOST_ON_SHOW)) }),
  v.object({ kind: v.literal('crossroads') }),
  v.object({ kind: v.literal('over'), ending: endingSchema }),
]);

export const runSchema = v.object({
  setup: setupSchema,
  /** From 0. */
  land: count,
  /** The column of each room entered in this land, from row 1. */
  path: boundedList(count, ROWS),
  /** During a fight, the hero's HP is the fight's. */
  hp: count,
  maxHp: count,
  money: count,
  deck: boundedList(cardCopySchema, LARGEST_DECK),
  nextCopyId: count,
  relics: boundedList(contentId, MOST_IDS),
  /** Each once, with the latest last. */
  eventsMet: boundedList(contentId, MOST_IDS),
  removals: count,
  /** Defeats by this land's boss. */
  bossDefeats: count,
  tally: tallySchema,
  stage: stageSchema,
  /** Every action so far, as a replay code holds them. Null once there are too many to keep. */
  log: v.nullable(v.pipe(v.string(), v.maxLength(LONGEST_LOG))),
});

export type Run = v.InferOutput<typeof runSchema>;
export type Setup = Run['setup'];
export type Mode = Setup['mode'];
export type Stage = Run['stage'];
export type StageOf<Kind extends Stage['kind']> = Extract<Stage, { kind: Kind }>;
export type Gain = v.InferOutput<typeof gainSchema>;
export type Ending = v.InferOutput<typeof endingSchema>;

/** A hero from another release goes on with Ilya's looks and rewards. */
export const heroOf = ({ setup: { hero } }: Pick<Run, 'setup'>): HeroId =>
  isOneOf(HERO_IDS, hero) ? hero : 'ilya';

export const landOf = ({ land }: Pick<Run, 'land'>): LandId => LAND_IDS[land] ?? 'barrens';
