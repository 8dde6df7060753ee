import type { CardFace, Figure } from './faces';

const akin = (figures: readonly Figure[], { entry }: Figure): Figure[] =>
  figures.filter(({ entry: { kind, target } }) => kind === entry.kind && target === entry.target);

const against = (before: readonly Figure[], after: readonly Figure[]): Figure[] =>
  after.map((figure) => {
    const { entry, amount } = figure;
    const earlier = akin(before, figure)[akin(after, figure).indexOf(figure)];
    return { entry: { ...entry, amount: Math.min(amount, earlier?.amount ?? 0) }, amount };
  });

/** The face of a changed card, on which a number that is new or larger shows as raised. */
export const comparedWith = (before: CardFace, after: CardFace): CardFace => ({
  ...after,
  figures: against(before.figures, after.figures),
  parryFigures: against(before.parryFigures, after.parryFigures),
});
