export const MOST_LETTERS = 30;

/** Each kind of letter, and the numbers that its wording needs. */
export interface LetterFigures {
  readonly seasonEnded: {
    /** Counted from 1. */
    readonly season: number;
    /** The unspent coins that became gems. */
    readonly coins: number;
    readonly depth: number;
  };
  readonly safeOpened: { readonly interestPercent: number };
}

export type LetterKind = keyof LetterFigures;
