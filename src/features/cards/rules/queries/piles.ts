import type { CardCopy } from '../copies';
import type { Fight } from '../fight/state';

const sorted = (cards: readonly CardCopy[]): CardCopy[] =>
  cards.toSorted(
    (one, other) => one.template.localeCompare(other.template, 'en') || one.id - other.id,
  );

export type Piles = Readonly<Record<'deck' | 'draw' | 'discard' | 'exhaust', readonly CardCopy[]>>;

/** The draw pile is sorted, so that its order stays hidden. */
export const pilesOf = (deck: readonly CardCopy[], fight?: Fight): Piles => ({
  deck: sorted(deck),
  draw: sorted(fight?.draw ?? []),
  discard: fight?.discard ?? [],
  exhaust: fight?.exhaust ?? [],
});
