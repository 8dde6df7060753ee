/** The effects that stay on a fighter. The seventh, Stagger, is spent as it lands. */
export const STATUS_IDS = [
  'strength',
  'weak',
  'vulnerable',
  'toughness',
  'frailty',
  'regen',
] as const;

export type StatusId = (typeof STATUS_IDS)[number];

/** In the order that they resolve: instant actions, then effects, then draws. */
const ENTRY_KINDS = [
  'shatter',
  'damage',
  'block',
  'heal',
  'bleed',
  'cleanse',
  ...STATUS_IDS,
  'stagger',
  'hasten',
  'draw',
] as const;

export type EntryKind = (typeof ENTRY_KINDS)[number];

/** `self` is whoever acts, `chosen` is a card's or a step's target, `all` is every living enemy. */
export type Target = 'self' | 'chosen' | 'all';

/** Something counted at the moment a card is played. */
export type Measure =
  | 'block'
  | 'strength'
  | 'wounds'
  | 'hand'
  | 'waiting'
  | 'streak'
  | 'parries'
  | 'stopwatch'
  | 'countdown'
  | 'resistance'
  | 'weak'
  | 'vulnerable';

/** One line of a card, an enemy's step or a trigger. */
export interface Entry {
  readonly kind: EntryKind;
  readonly target: Target;
  readonly amount: number;
  readonly hits: number;
  /** Added to the amount for each unit of the card's measure. */
  readonly each: number;
}

type Details = Partial<Pick<Entry, 'target' | 'hits' | 'each'>>;

const entryOf =
  (kind: EntryKind, usual: Target) =>
  (amount: number, { target = usual, hits = 1, each = 0 }: Details = {}): Entry => ({
    kind,
    target,
    amount,
    hits,
    each,
  });

export const damage = entryOf('damage', 'chosen');
export const block = entryOf('block', 'self');
export const heal = entryOf('heal', 'self');
/** Costs HP, past any block, but never the last point. */
export const bleed = entryOf('bleed', 'self');
export const strength = entryOf('strength', 'self');
export const weak = entryOf('weak', 'chosen');
export const vulnerable = entryOf('vulnerable', 'chosen');
export const toughness = entryOf('toughness', 'self');
export const frailty = entryOf('frailty', 'chosen');
export const regen = entryOf('regen', 'self');
export const stagger = entryOf('stagger', 'chosen');
/** Brings the hero's waiting effects nearer. */
export const hasten = entryOf('hasten', 'self');
export const draw = entryOf('draw', 'self');
/** Takes away all of the target's block. */
export const shatter = entryOf('shatter', 'chosen')(0);
/** Takes away Weak, Vulnerable and Frailty. */
export const cleanse = entryOf('cleanse', 'self')(0);

export const ALL = { target: 'all' } as const;
export const SELF = { target: 'self' } as const;
export const CHOSEN = { target: 'chosen' } as const;

export const inOrder = (entries: readonly Entry[]): Entry[] =>
  entries.toSorted((one, other) => ENTRY_KINDS.indexOf(one.kind) - ENTRY_KINDS.indexOf(other.kind));
