import type { Term } from '../../rules/wording/cardText';
import { ENTRY_ICONS } from './entries';
import { MARKS } from './marks';

export const TERM_ICONS: Readonly<Record<Term, string>> = {
  cast: MARKS.cast,
  delay: MARKS.delay,
  quick: MARKS.cast,
  slow: MARKS.cast,
  waiting: MARKS.delay,
  parry: MARKS.parry,
  ...ENTRY_ICONS,
  resistance: MARKS.resistance,
  ahead: MARKS.ahead,
  exhaust: MARKS.exhaust,
  talent: MARKS.lasting,
};
