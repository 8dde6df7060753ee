import { minBy, sum } from '@/core/collections';
import { hashText } from '@/core/hash';
import type { Boon, CardWork } from '../../content/boons';
import type { Choice } from '../../content/events';
import { type CardCopy, rulesOf, sampleOf } from '../copies';
import { cardsFitFor } from '../run/cardWork';
import type { Run } from '../run/state';
import { cardWorth } from './worth';

const TASTE_RANGE = 7;
const TASTE_STEPS = 100;
const REPEAT_PENALTY = 1.5;
const DEFENCE_SHARE = 0.35;
const DEFENCE_BONUS = 2.5;

export const copyWorth = (card: CardCopy): number =>
  rulesOf(card).type === 'curse' ? -20 : cardWorth(rulesOf(card));

const defends = (card: CardCopy): boolean =>
  rulesOf(card).entries.some(({ kind }) => kind === 'block');

/** How much better than the deck's average a card is. Taste differs by run, so all cards get tried. */
export function appeal({ deck, setup }: Run, card: CardCopy): number {
  const taste =
    ((hashText(setup.seed + card.template) % TASTE_STEPS) / TASTE_STEPS - 0.5) * TASTE_RANGE;
  const repeats = deck.filter(({ template }) => template === card.template).length;
  const isNeeded = defends(card) && deck.filter(defends).length < deck.length * DEFENCE_SHARE;
  const average = sum(deck.map((held) => Math.max(0, copyWorth(held)))) / deck.length;
  return (
    copyWorth(card) + taste - repeats * REPEAT_PENALTY + (isNeeded ? DEFENCE_BONUS : 0) - average
  );
}

export function cardFor(run: Run, work: CardWork): CardCopy | undefined {
  return minBy(cardsFitFor(run, work), (card) => {
    if (work === 'upgrade') return copyWorth(card) - copyWorth({ ...card, upgraded: true });
    return work === 'remove' || work === 'transform' ? copyWorth(card) : -copyWorth(card);
  });
}

/** In points of HP. */
const BOON_WORTH = {
  maxHp: 2,
  money: 0.2,
  upgradeRandom: 7,
  relic: 25,
  pick: 10,
  offer: 10,
  elite: -5,
};

function boonWorth(run: Run, boon: Boon): number {
  if (boon.kind === 'hp') return Math.min(boon.amount, run.maxHp - run.hp);
  if (boon.kind === 'card') return appeal(run, sampleOf(boon.card));
  return BOON_WORTH[boon.kind] * ('amount' in boon ? boon.amount : 1);
}

export function choiceWorth(run: Run, { boons, gamble }: Choice): number {
  const total = (list: readonly Boon[]): number => sum(list.map((boon) => boonWorth(run, boon)));
  const chance = (gamble?.percent ?? 100) / 100;
  return chance * total(boons) + (1 - chance) * total(gamble?.failure ?? []);
}
