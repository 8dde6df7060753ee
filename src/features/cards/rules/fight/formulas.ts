import {
  BLOCK_DECAY_STRETCH,
  FRAILTY_FACTOR,
  HP_PER_WOUND,
  STOPWATCH_MEASURE_SECONDS,
  VULNERABLE_FACTOR,
  WEAK_FACTOR,
} from '../../content/balance';
import type { Entry, Measure } from '../../content/entries';
import { nextStepOf, waitingCards } from './schedule';
import { type Fight, type Fighter, fighterAt, HERO } from './state';

function hitDamage(base: number, attacker: Fighter, victim: Fighter | undefined): number {
  let amount = base + attacker.statuses.strength;
  if (attacker.statuses.weak > 0) amount = Math.floor(amount * WEAK_FACTOR);
  if (victim && victim.statuses.vulnerable > 0) amount = Math.floor(amount * VULNERABLE_FACTOR);
  return Math.max(0, amount);
}

function blockGain(base: number, { statuses }: Fighter): number {
  const amount = base + statuses.toughness;
  return statuses.frailty > 0 ? Math.floor(amount * FRAILTY_FACTOR) : amount;
}

interface Circumstances {
  readonly actor: Fighter;
  /** Unknown while a card is not yet aimed. */
  readonly receiver: Fighter | undefined;
  readonly measured: number;
}

/** An entry's final number. The engine applies it and the text prints it. */
export function amountOf(entry: Entry, { actor, receiver, measured }: Circumstances): number {
  const base = entry.amount + entry.each * measured;
  if (entry.kind === 'damage') return hitDamage(base, actor, receiver);
  return entry.kind === 'block' && receiver ? blockGain(base, receiver) : base;
}

export const blockDecayAt = (second: number): number =>
  1 + Math.floor(second / BLOCK_DECAY_STRETCH);

/** Counts for a card that has just left the hand. */
export function measure(fight: Fight, what: Measure, target: number | null): number {
  const hero = fighterAt(fight, HERO);
  switch (what) {
    case 'block':
      return hero.block;
    case 'strength':
      return Math.max(0, hero.statuses.strength);
    case 'wounds':
      return Math.floor((hero.maxHp - hero.hp) / HP_PER_WOUND);
    case 'hand':
      return fight.hand.filter(Boolean).length;
    case 'waiting':
      return waitingCards(fight).length;
    case 'streak':
    case 'parries':
      return fight[what];
    case 'stopwatch':
      return Math.floor(fight.second / STOPWATCH_MEASURE_SECONDS);
    default:
      return target === null ? 0 : measureTarget(fight, what, target);
  }
}

function measureTarget(fight: Fight, what: TargetMeasure, target: number): number {
  if (what === 'countdown') return (nextStepOf(fight, target)?.at ?? fight.second) - fight.second;
  const { resistance, statuses } = fighterAt(fight, target);
  return what === 'resistance' ? resistance : statuses[what];
}

export const TARGET_MEASURES = ['countdown', 'resistance', 'weak', 'vulnerable'] as const;

type TargetMeasure = (typeof TARGET_MEASURES)[number];
