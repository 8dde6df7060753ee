import { HAND_SLOTS, MOST_ENEMIES } from '../../content/balance';
import { CHOICE_IDS } from '../../content/events';
import type { RunAction } from '../run/actions';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const AIMS = 1 + MOST_ENEMIES;
/** The first digits are plays, one for each slot and aim, since most actions are plays. */
const PLAYS = HAND_SLOTS * AIMS;

/** The digits after the plays, in order. Only ever add to the end. */
const TYPES = [
  'wait',
  'shift',
  'enterRoom',
  'leaveFight',
  'takeCard',
  'pickCard',
  'skip',
  'choose',
  'rest',
  'upgradeCard',
  'openChest',
  'buyCard',
  'buyRelic',
  'removeCard',
  'enchant',
  'leave',
  'goHome',
  'pressOn',
  'abandon',
] as const;

const digit = (value: number): string => DIGITS.charAt(value);

const twoDigits = (value: number): string =>
  digit(Math.floor(value / DIGITS.length)) + digit(value % DIGITS.length);

export function encodeAction(action: RunAction): string {
  if (action.type === 'play') {
    // A card with no chosen target accepts, and ignores, any.
    const { slot, target = 0 } = action;
    return digit(slot * AIMS + (target > 0 && target < AIMS ? target : 0));
  }
  let text = digit(PLAYS + TYPES.indexOf(action.type));
  if (action.type === 'shift') text += digit(action.from) + digit(action.to);
  if ('column' in action) text += digit(action.column);
  if ('choice' in action) text += digit(CHOICE_IDS.indexOf(action.choice));
  if ('index' in action) text += digit(action.index);
  if ('copy' in action) text += twoDigits(action.copy);
  return text;
}

function decodeAction(next: () => number): RunAction | undefined {
  const first = next();
  if (first < PLAYS)
    return { type: 'play', slot: Math.floor(first / AIMS), target: first % AIMS || undefined };
  const nextCopy = (): number => next() * DIGITS.length + next();
  const type = TYPES[first - PLAYS];
  switch (type) {
    case 'shift':
      return { type, from: next(), to: next() };
    case 'enterRoom':
      return { type, column: next() };
    case 'choose':
      return { type, choice: next() === 0 ? 'first' : 'second' };
    case 'takeCard':
    case 'buyCard':
      return { type, index: next() };
    case 'pickCard':
    case 'upgradeCard':
    case 'removeCard':
      return { type, copy: nextCopy() };
    case 'enchant':
      return { type, index: next(), copy: nextCopy() };
    default:
      return type && { type };
  }
}

/** Stops at the first digit that is no action. */
export function decodeLog(log: string): RunAction[] {
  const actions: RunAction[] = [];
  let place = 0;
  while (place < log.length) {
    const action = decodeAction(() => DIGITS.indexOf(log.charAt(place++)));
    if (!action) break;
    actions.push(action);
  }
  return actions;
}
