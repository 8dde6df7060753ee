import { isOneOf } from '@/core/collections';
import type { CardRules } from '../../content/cards/define';
import type { Entry } from '../../content/entries';
import { type CardCopy, needsTarget, rulesOf } from '../copies';
import { openBout } from '../fight/bout';
import { type Deed, receiversOf } from '../fight/entries';
import type { FightEvent } from '../fight/events';
import { amountOf, TARGET_MEASURES } from '../fight/formulas';
import { act } from '../fight/reducer';
import { type Fight, fighterAt, HERO, livingEnemies } from '../fight/state';
import { advance } from '../fight/stopwatch';

/** An entry with the number that it will really have. */
export interface Figure {
  readonly entry: Entry;
  readonly amount: number;
  /** Set in the preview of an upgrade or an enchantment. */
  readonly hasGrown?: boolean;
}

/** All that a card shows. */
export interface CardFace {
  readonly copy: CardCopy;
  readonly rules: CardRules;
  readonly figures: readonly Figure[];
  readonly parryFigures: readonly Figure[];
  /** Whether the figures already count the card's measure. */
  readonly isMeasured: boolean;
  readonly willParry: boolean;
  /** In the preview of a change, the card as it was. */
  readonly before?: CardFace;
}

export const plainFigures = (entries: readonly Entry[]): Figure[] =>
  entries.map((entry) => ({ entry, amount: entry.amount }));

/** Where the receivers would get different numbers, this is the one before Vulnerable and Frailty. */
export function figuresIn(fight: Fight, entries: readonly Entry[], deed: Deed): Figure[] {
  const circumstances = { actor: fighterAt(fight, deed.actor), measured: deed.measured };
  return entries.map((entry) => {
    const amounts = receiversOf(fight, entry, deed).map((who) =>
      amountOf(entry, { ...circumstances, receiver: fighterAt(fight, who) }),
    );
    const shared = new Set(amounts).size === 1 ? amounts[0] : undefined;
    return { entry, amount: shared ?? amountOf(entry, { ...circumstances, receiver: undefined }) };
  });
}

/** A card outside the hand: in a pile, a reward, a shop or the compendium. */
export function faceOf(copy: CardCopy): CardFace {
  const rules = rulesOf(copy);
  const [figures, parryFigures] = [plainFigures(rules.entries), plainFigures(rules.parry)];
  return { copy, rules, figures, parryFigures, isMeasured: false, willParry: false };
}

/** The enemies that the card in this slot can be aimed at: none if it takes no target. */
export function targetsOf(fight: Fight, slot: number): number[] {
  const copy = fight.hand[slot];
  return copy && needsTarget(rulesOf(copy)) ? livingEnemies(fight) : [];
}

/** The card in a hand slot, with its numbers as they will be in the second when it lands. */
export function liveFaceOf(fight: Fight, slot: number, aimedAt?: number): CardFace | undefined {
  const copy = fight.hand[slot];
  if (!copy) return undefined;
  const face = faceOf(copy);
  const { rules } = face;
  const targets = targetsOf(fight, slot);
  const candidates = aimedAt !== undefined && targets.includes(aimedAt) ? [aimedAt] : targets;
  const isAimed = candidates.length <= 1;

  const events: FightEvent[] = [];
  const bout = openBout(fight, events, true);
  act(bout, { type: 'play', slot, target: candidates[0] });
  advance(bout, rules.delay - rules.cast);
  const landing = events
    .filter((event) => event.type === 'cardLanded')
    .find(({ playedAt }) => playedAt === fight.second);

  const isMeasured = landing !== undefined && (isAimed || !isOneOf(TARGET_MEASURES, rules.measure));
  const deed = { actor: HERO, chosen: candidates, measured: isMeasured ? landing.measured : 0 };
  const then = landing?.fight ?? fight;
  return {
    ...face,
    figures: figuresIn(then, rules.entries, deed),
    parryFigures: figuresIn(then, rules.parry, deed),
    isMeasured,
    willParry: isAimed && landing !== undefined && landing.parried.length > 0,
  };
}
