import type { Condition } from './describe';

/** Widths, in heights of a badge. */
const EMBLEM = 1.05;
const DIGIT = 0.45;

export const badgeWidth = (stacks: number): number => EMBLEM + DIGIT * String(stacks).length;

interface Badges {
  /** The first `numbered` of them show their stacks. */
  readonly shown: readonly Condition[];
  readonly numbered: number;
  /** How many are left to the fighter's popup. */
  readonly more: number;
}

/** Fits conditions into one row, `room` badges wide: first the numbers give way, then the last emblems. */
export function fitBadges(conditions: readonly Condition[], room: number): Badges {
  let spare = room - EMBLEM * conditions.length;
  if (spare < 0 && conditions.length > 0) {
    const shown = conditions.slice(0, Math.max(0, Math.floor(room / EMBLEM) - 1));
    return { shown, numbered: 0, more: conditions.length - shown.length };
  }
  const numbered = conditions.filter(({ stacks }) => {
    spare -= badgeWidth(stacks) - EMBLEM;
    return spare >= 0;
  }).length;
  return { shown: conditions, numbered, more: 0 };
}
