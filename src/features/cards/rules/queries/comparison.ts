import type { CardFace, Figure } from './faces';

const akin = (figures: readonly Figure[], { entry }: Figure): Figure[] =>
  figures.filter(({ entry: { kind, target } }) => kind === entry.kind && target === entry.target);

/** A curse of −3 Strength outweighs one of −2, and five hits outweigh four. */
const weightOf = ({ entry, amount }: Figure): number => Math.abs(amount) * entry.hits;

const against = (before: readonly Figure[], after: readonly Figure[]): Figure[] =>
  after.map((figure) => {
    const earlier = akin(before, figure)[akin(after, figure).indexOf(figure)];
    return { ...figure, hasGrown: !earlier || weightOf(figure) > weightOf(earlier) };
  });

/** The face of a changed card, on which all that is new or different is marked. */
export const comparedWith = (before: CardFace, after: CardFace): CardFace => ({
  ...after,
  figures: against(before.figures, after.figures),
  parryFigures: against(before.parryFigures, after.parryFigures),
  before,
});
