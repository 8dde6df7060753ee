import type { Bundle } from '@/core/items';
import { createReducer, type Turn } from '@/core/reducer';
import { type LetterFigures, type LetterKind, MOST_LETTERS } from '../content/letters';
import { isClaimable, type Letter, type MailState, needsAttention } from './state';

type NewLetter = {
  [Kind in LetterKind]: {
    readonly kind: Kind;
    readonly figures: LetterFigures[Kind];
    readonly items: Bundle;
  };
}[LetterKind];

export type MailAction =
  | { readonly type: 'deliver'; readonly letter: NewLetter }
  | { readonly type: 'read'; readonly id: number }
  | { readonly type: 'claim'; readonly id: number }
  | { readonly type: 'claimAll' };

export interface MailEvent {
  readonly type: 'claimed';
  readonly id: number;
  readonly items: Letter['items'];
}

export interface MailRefusal {
  readonly code: 'noSuchLetter' | 'nothingToClaim';
}

function claim(letter: Letter, { emit }: Turn<MailEvent>): void {
  letter.claimed = true;
  emit({ type: 'claimed', id: letter.id, items: { ...letter.items } });
}

/** Drops the oldest letter that is done with; failing that the oldest of all, paid out first. */
function makeRoom({ letters }: MailState, turn: Turn<MailEvent>): void {
  const oldestDone = letters.findIndex((letter) => !needsAttention(letter));
  const [dropped] = letters.splice(Math.max(0, oldestDone), 1);
  if (dropped && isClaimable(dropped)) claim(dropped, turn);
}

export const reduceMail = createReducer<MailState, MailAction, MailEvent, MailRefusal>({
  deliver: (state, { letter }, turn) => {
    if (state.letters.length >= MOST_LETTERS) makeRoom(state, turn);
    state.letters.push({
      id: state.nextId++,
      kind: letter.kind,
      sentAt: turn.now,
      figures: { ...letter.figures },
      items: { ...letter.items },
      read: false,
      claimed: false,
    });
  },

  read: ({ letters }, action) => {
    const letter = letters.find(({ id }) => id === action.id);
    if (!letter) return { code: 'noSuchLetter' };
    letter.read = true;
    return undefined;
  },

  claim: ({ letters }, action, turn) => {
    const letter = letters.find(({ id }) => id === action.id);
    if (!letter) return { code: 'noSuchLetter' };
    if (!isClaimable(letter)) return { code: 'nothingToClaim' };
    letter.read = true;
    return claim(letter, turn);
  },

  claimAll: ({ letters }, _, turn) => {
    const waiting = letters.filter(isClaimable);
    if (waiting.length === 0) return { code: 'nothingToClaim' };
    for (const letter of waiting) {
      letter.read = true;
      claim(letter, turn);
    }
    return undefined;
  },
});
