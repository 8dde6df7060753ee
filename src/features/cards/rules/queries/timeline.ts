import { TIMELINE_SECONDS } from '../../content/balance';
import type { Move } from '../../content/enemies/define';
import type { StatusId } from '../../content/entries';
import { type CardCopy, rulesOf } from '../copies';
import { openBout } from '../fight/bout';
import type { FightEvent } from '../fight/events';
import { triggerOf } from '../fight/powers';
import { nextStepOf } from '../fight/schedule';
import { type Fight, fighterAt, HERO, livingEnemies, type Power } from '../fight/state';
import { aim, stepAt } from '../fight/steps';
import { advance } from '../fight/stopwatch';
import { type Figure, figuresIn } from './faces';

export interface Telegraph {
  readonly who: number;
  /** Seconds from now. */
  readonly countdown: number;
  /** The move that will really run, down its fallback chain. */
  readonly move: Move;
  /** Empty if the step will be skipped. */
  readonly targets: readonly number[];
  readonly figures: readonly Figure[];
}

export type Mark = { readonly countdown: number } & (
  | ({ readonly kind: 'step' } & Telegraph)
  | {
      readonly kind: 'card';
      readonly card: CardCopy;
      readonly target: number | null;
      readonly figures: readonly Figure[];
      readonly parries: boolean;
      readonly fizzles: boolean;
    }
  | { readonly kind: 'draw' }
  | {
      readonly kind: 'tick';
      readonly who: number;
      readonly status: StatusId;
      readonly stacks: number;
    }
  | { readonly kind: 'pulse'; readonly power: Power }
);

/** What would happen if the hero did nothing, and lived through it. */
function idleEvents(fight: Fight, seconds: number): FightEvent[] {
  const events: FightEvent[] = [];
  advance(openBout(fight, events, true), seconds);
  return events;
}

function telegraphIn(then: Fight, who: number, step: number): Omit<Telegraph, 'countdown'> {
  const { move, targets } = aim(then, who, stepAt(fighterAt(then, who).id, step));
  return {
    who,
    move,
    targets,
    figures: figuresIn(then, move.entries, { actor: who, chosen: targets, measured: 0 }),
  };
}

/** Each living enemy's next step, with its numbers as they will be in that second. */
export function telegraphsOf(fight: Fight): Telegraph[] {
  const steps = livingEnemies(fight).flatMap((who) => nextStepOf(fight, who) ?? []);
  const last = Math.max(fight.second, ...steps.map(({ at }) => at));
  const acts = idleEvents(fight, last - fight.second).filter(
    (event) => event.type === 'enemyActed',
  );
  return steps.map(({ who, at }) => {
    const { step } = fighterAt(fight, who);
    const act = acts.find((event) => event.who === who && event.step === step);
    return { ...telegraphIn(act?.fight ?? fight, who, step), countdown: at - fight.second };
  });
}

function markOf(event: FightEvent, countdown: number): Mark | undefined {
  switch (event.type) {
    case 'enemyActed':
      return { kind: 'step', countdown, ...telegraphIn(event.fight, event.who, event.step) };
    case 'cardLanded': {
      const { card, target, measured } = event;
      const { entries, parry } = rulesOf(card);
      const parries = event.parried.length > 0;
      const deed = { actor: HERO, chosen: target === null ? [] : [target], measured };
      const figures = figuresIn(event.fight, parries ? [...entries, ...parry] : entries, deed);
      return { kind: 'card', countdown, card, target, figures, parries, fizzles: false };
    }
    case 'cardFizzled':
      return {
        kind: 'card',
        countdown,
        card: event.card,
        target: event.target,
        figures: [],
        parries: false,
        fizzles: true,
      };
    case 'statusDecayed':
      return {
        kind: 'tick',
        countdown,
        who: event.who,
        status: event.status,
        stacks: event.stacks,
      };
    case 'triggered':
      return triggerOf(event.power)?.on === 'pulse'
        ? { kind: 'pulse', countdown, power: event.power }
        : undefined;
    case 'cardDrawn':
      return { kind: 'draw', countdown };
    default:
      return undefined;
  }
}

/** The coming seconds, in the order that they will resolve unless the hero changes them. */
export const timelineOf = (fight: Fight, seconds = TIMELINE_SECONDS): Mark[] =>
  idleEvents(fight, seconds).flatMap((event) => markOf(event, event.second - fight.second) ?? []);

/** Enough to outlive any timeline. Full HP grows alike, since steps aim by the share that is left. */
const SPARED_HP_FACTOR = 1000;

/** The steps that are missing from the timeline because their enemies will have fallen by then. */
export function avertedStepsOf(fight: Fight, seconds = TIMELINE_SECONDS): Telegraph[] {
  const events = idleEvents(fight, seconds);
  const doomed = events.flatMap((event) => (event.type === 'died' ? [event.who] : []));
  if (doomed.length === 0) return [];
  const fighters = fight.fighters.map((fighter, who) =>
    doomed.includes(who)
      ? { ...fighter, hp: fighter.hp * SPARED_HP_FACTOR, maxHp: fighter.maxHp * SPARED_HP_FACTOR }
      : fighter,
  );
  const ifSpared = timelineOf({ ...fight, fighters }, seconds).filter(
    (mark) => mark.kind === 'step',
  );
  return doomed.flatMap((who) => {
    const taken = events.filter((event) => event.type === 'enemyActed' && event.who === who);
    return ifSpared.filter((step) => step.who === who).slice(taken.length);
  });
}
