import { sum } from '@/core/collections';
import type { CardRules } from '../../content/cards/define';
import type { Entry, EntryKind, Measure } from '../../content/entries';
import type { Occasion, Trigger } from '../../content/triggers';

// A sensible player's rough guesses, in points of damage. None of them names a card.

const WORTH: Readonly<Record<EntryKind, number>> = {
  shatter: 0,
  damage: 1,
  block: 1.25,
  heal: 2.2,
  bleed: -1.5,
  cleanse: 0,
  strength: 5,
  weak: 5,
  vulnerable: 3,
  toughness: 4.5,
  frailty: 1,
  regen: 3,
  stagger: 3,
  hasten: 0.7,
  draw: 4,
};

const USUAL_MEASURE: Readonly<Record<Measure, number>> = {
  block: 5,
  strength: 3,
  wounds: 2,
  hand: 3,
  waiting: 1.3,
  streak: 1.5,
  parries: 1.5,
  stopwatch: 2.5,
  countdown: 2.5,
  resistance: 0.6,
  weak: 0.7,
  vulnerable: 1.2,
};

const TIMES_A_FIGHT: Readonly<Partial<Record<Occasion, number>>> = {
  quickCard: 7,
  lateLanding: 7,
  heroHit: 6,
  wait: 4,
  slowCard: 3.5,
};

const USUAL_TIMES = 2.5;
const SECONDS_LEFT = 14;
const USUAL_CROWD = 1.4;
const PARRY_SHARE = 0.5;
const BOONS: readonly EntryKind[] = ['block', 'heal', 'strength', 'toughness', 'regen'];
const HEXES: readonly EntryKind[] = ['weak', 'vulnerable', 'frailty'];

export const SECOND_WORTH = 2.2;

function entryWorth({ kind, target, amount, hits, each }: Entry, measured: number): number {
  const backfires = (target === 'self' ? HEXES : BOONS).includes(kind);
  const reach = target === 'all' ? USUAL_CROWD : 1;
  return WORTH[kind] * (amount + each * measured) * hits * reach * (backfires ? -1 : 1);
}

export const entriesWorth = (entries: readonly Entry[], measured = 0): number =>
  sum(entries.map((entry) => entryWorth(entry, measured)));

export function triggerWorth(trigger: Trigger): number {
  const times =
    trigger.on === 'pulse'
      ? SECONDS_LEFT / trigger.every
      : (TIMES_A_FIGHT[trigger.on] ?? USUAL_TIMES) / ('nth' in trigger ? trigger.nth : 1);
  // Strength that comes little by little is there for only part of the fight.
  const share = trigger.entries.some(({ kind }) => kind === 'strength') ? 0.7 : 1;
  return entriesWorth(trigger.entries) * times * share;
}

/** What playing the card gains, less the time that it takes. */
export function cardWorth(card: CardRules): number {
  const measured = card.measure ? USUAL_MEASURE[card.measure] : 0;
  const landing = entriesWorth(card.entries, measured) + PARRY_SHARE * entriesWorth(card.parry);
  const patience = 1 - 0.04 * (card.delay * (1 + card.echoes / 2) - 1);
  const lasting = card.trigger ? triggerWorth(card.trigger) : 0;
  const once = card.type === 'talent' || card.flags.includes('exhaust') ? 0.7 : 1;
  return (landing * (1 + card.echoes) * patience + lasting) * once - card.cast * SECOND_WORTH;
}
