import * as v from 'valibot';
import { randomStateSchema } from '@/core/random';
import { boundedList, contentId, count, integer } from '@/core/save/fields';
import { HAND_SLOTS, LARGEST_DECK, MOST_ENEMIES } from '../../content/balance';
import { cardCopySchema } from '../copies';

/** The hero's place among the fighters. Enemies follow, from 1, left to right. */
export const HERO = 0;

const MOST_POWERS = 2 * LARGEST_DECK;
const MOST_SCHEDULED = 4 * LARGEST_DECK;

const MOST_OVERDUE = 60;

const who = v.pipe(count, v.maxValue(MOST_ENEMIES));

const fighterSchema = v.object({
  id: contentId,
  hp: count,
  maxHp: count,
  block: count,
  statuses: v.object({
    strength: integer,
    weak: count,
    vulnerable: count,
    toughness: count,
    frailty: count,
    regen: count,
  }),
  /** How many steps of its pattern are behind it. */
  step: count,
  /** Seconds taken off each Stagger. */
  resistance: count,
});

/** A trigger at work in this fight, named by where it comes from. */
const powerSchema = v.object({
  source: v.picklist(['relic', 'talent', 'trait', 'fury']),
  id: contentId,
  upgraded: v.boolean(),
  owner: who,
  /** How many times its occasion has come. */
  count,
});

const dueSchema = v.variant('kind', [
  v.object({
    kind: v.literal('card'),
    at: count,
    card: cardCopySchema,
    target: v.nullable(who),
    playedAt: count,
    measured: count,
    echoes: count,
  }),
  v.object({
    kind: v.literal('tick'),
    at: count,
    who,
    status: v.picklist(['weak', 'vulnerable', 'frailty', 'regen']),
  }),
  v.object({ kind: v.literal('pulse'), at: count, who, power: count }),
  v.object({ kind: v.literal('draw'), at: count }),
  v.object({ kind: v.literal('step'), at: count, who }),
  v.object({ kind: v.literal('blockDecay'), at: count }),
]);

const pile = boundedList(cardCopySchema, LARGEST_DECK);

const fieldsSchema = v.object({
  second: count,
  outcome: v.nullable(v.picklist(['won', 'lost'])),
  fighters: v.pipe(v.array(fighterSchema), v.minLength(2), v.maxLength(1 + MOST_ENEMIES)),
  /** In the order that it resolves. */
  schedule: boundedList(dueSchema, MOST_SCHEDULED),
  powers: boundedList(powerSchema, MOST_POWERS),
  hand: v.pipe(v.array(v.nullable(cardCopySchema)), v.length(HAND_SLOTS)),
  /** Its top card is the first. */
  draw: pile,
  discard: pile,
  exhaust: pile,
  /** Quick cards played in a row. */
  streak: count,
  parries: count,
  random: randomStateSchema,
});

/** What was due long ago would be resolved again and again, until it had caught up. */
export const fightSchema = v.pipe(
  fieldsSchema,
  v.check(({ second, schedule }) => schedule.every(({ at }) => at > second - MOST_OVERDUE)),
);

export type Fight = v.InferOutput<typeof fightSchema>;
export type Fighter = v.InferOutput<typeof fighterSchema>;
export type Power = v.InferOutput<typeof powerSchema>;
export type Due = v.InferOutput<typeof dueSchema>;
export type DueOf<Kind extends Due['kind']> = Extract<Due, { kind: Kind }>;

export const NO_STATUSES: Fighter['statuses'] = {
  strength: 0,
  weak: 0,
  vulnerable: 0,
  toughness: 0,
  frailty: 0,
  regen: 0,
};

export function fighterAt({ fighters }: Pick<Fight, 'fighters'>, place: number): Fighter {
  const fighter = fighters[place];
  if (!fighter) throw new Error(`There is no fighter ${place}`);
  return fighter;
}

export const isAlive = ({ fighters }: Fight, place: number): boolean =>
  (fighters[place]?.hp ?? 0) > 0;

export function livingEnemies(fight: Fight): number[] {
  const places: number[] = [];
  for (let place = HERO + 1; place < fight.fighters.length; place++) {
    if (isAlive(fight, place)) places.push(place);
  }
  return places;
}
