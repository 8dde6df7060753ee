import { keysOf } from '@/core/collections';
import {
  type Boon,
  card,
  elite,
  hp,
  maxHp,
  money,
  offer,
  pick,
  relic,
  upgradeRandom,
} from './boons';
import type { CardId } from './cards/catalog';

export interface Choice {
  readonly boons: readonly Boon[];
  /** The boons come only with this chance, and otherwise `failure` does. */
  readonly gamble?: { readonly percent: number; readonly failure: readonly Boon[] };
}

export const CHOICE_IDS = ['first', 'second'] as const;

export type ChoiceId = (typeof CHOICE_IDS)[number];

type Choices = Readonly<Record<ChoiceId, Choice>>;

/** The hero may also walk past these. */
const ordinary = {
  stove: { first: { boons: [hp(18)] }, second: { boons: [card('pie')] } },
  appleTree: { first: { boons: [maxHp(5)] }, second: { boons: [hp(-4), money(55)] } },
  milkRiver: { first: { boons: [pick('remove')] }, second: { boons: [hp(10), maxHp(2)] } },
  forge: { first: { boons: [pick('upgrade')] }, second: { boons: [money(-45), upgradeRandom(3)] } },
  pike: { first: { boons: [offer('rare')] }, second: { boons: [hp(14), money(15)] } },
  turnip: { first: { boons: [hp(-7), maxHp(8)] }, second: { boons: [money(35)] } },
  kolobok: { first: { boons: [pick('ahead')] }, second: { boons: [hp(-5), card('swiftBoots')] } },
  teremok: {
    first: { boons: [money(-20), hp(30)] },
    second: { boons: [hp(-6), pick('duplicate')] },
  },
  axePorridge: {
    first: { boons: [pick('transform')] },
    second: { boons: [money(-30), card('eagerCudgel')] },
  },
  pilgrims: { first: { boons: [money(-70), relic] }, second: { boons: [upgradeRandom(1)] } },
  buffoons: {
    first: { boons: [money(-35), card('gusli')] },
    second: { boons: [hp(-5), offer('rare')] },
  },
} satisfies Record<string, Choices>;

/** There is no walking past these, so the first choice is always a gamble that anyone can take. */
const risky = {
  waystone: {
    first: { boons: [money(100)], gamble: { percent: 60, failure: [hp(-12)] } },
    second: { boons: [elite] },
  },
  hoofprint: {
    first: { boons: [hp(25), maxHp(6)], gamble: { percent: 60, failure: [card('fright')] } },
    second: { boons: [hp(-5)] },
  },
  kupalaNight: {
    first: { boons: [relic], gamble: { percent: 55, failure: [hp(-14)] } },
    second: { boons: [hp(-8), pick('remove')] },
  },
  devilsDice: {
    first: { boons: [offer('legendary')], gamble: { percent: 40, failure: [maxHp(-6)] } },
    second: { boons: [money(130), card('woe')] },
  },
  bathhouse: {
    first: { boons: [upgradeRandom(3)], gamble: { percent: 55, failure: [card('fever')] } },
    second: { boons: [money(-25), card('steamBath')] },
  },
  barrow: {
    first: { boons: [offer('epic')], gamble: { percent: 60, failure: [hp(-13)] } },
    second: { boons: [relic, card('sloth')] },
  },
  goldenCage: {
    first: { boons: [relic, money(40)], gamble: { percent: 45, failure: [elite] } },
    second: { boons: [hp(-6), pick('upgrade')] },
  },
} satisfies Record<string, Choices>;

export type EventId = keyof typeof ordinary | RiskyEventId;

export type RiskyEventId = keyof typeof risky;

export const EVENTS: Readonly<Record<EventId, Choices>> = { ...ordinary, ...risky };

/** The card or curse that a choice may add to the deck. */
export const cardAtStake = ({ boons, gamble }: Choice): CardId | undefined =>
  [...boons, ...(gamble?.failure ?? [])].find((boon) => boon.kind === 'card')?.card;

export const EVENT_IDS = keysOf(EVENTS);

export const isEventId = (id: string): id is EventId => Object.hasOwn(EVENTS, id);

export const isRisky = (id: string): id is RiskyEventId => Object.hasOwn(risky, id);
