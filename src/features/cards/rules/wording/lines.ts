import type { TFunction } from 'i18next';
import type { Move } from '../../content/enemies/define';
import type { Entry, EntryKind } from '../../content/entries';
import type { Trigger } from '../../content/triggers';
import { type Figure, plainFigures } from '../queries/faces';

/** `t` for the `lore` namespace. */
export type Lore = TFunction<'lore'>;

/** One entry in words. `text` is `label`, `figure` and `tail` joined: "Damage", "4×3", "to all". */
export interface Line {
  readonly kind: EntryKind;
  readonly label: string;
  readonly figure: string;
  readonly tail: string;
  readonly text: string;
  /** Against the printed number, or in a preview against the card as it was. */
  readonly trend: 'raised' | 'lowered' | 'plain';
}

const HARMS: readonly EntryKind[] = [
  'shatter',
  'damage',
  'weak',
  'vulnerable',
  'frailty',
  'stagger',
];

/** Whose entry it is: the hero's, an enemy trait's, or that of a move. */
type Voice = 'hero' | 'trait' | Move;

function tailOf(t: Lore, { kind, target }: Entry, voice: Voice): string {
  const harms = HARMS.includes(kind);
  if (target === 'all') return t(harms ? 'aim.all' : 'aim.allFoes');
  const isOnSelf = target === 'self' || (typeof voice === 'object' && voice.target === 'self');
  if (isOnSelf) return harms ? t(voice === 'hero' ? 'aim.yourself' : 'aim.itself') : '';
  if (voice === 'hero') return harms ? '' : t('aim.foe');
  if (voice === 'trait') return t('aim.you');
  if (typeof voice.target === 'object') return t('aim.position', voice.target);
  return voice.target === 'others' || voice.target === 'weakest' ? t(`aim.${voice.target}`) : '';
}

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

function figureOf({ entry: { kind, hits }, amount }: Figure): string {
  if (kind === 'shatter' || kind === 'cleanse') return '';
  if (kind === 'bleed') return signed(-amount);
  return `${amount < 0 ? signed(amount) : amount}${hits > 1 ? `×${hits}` : ''}`;
}

function trendOf({ entry, amount, hasGrown }: Figure): Line['trend'] {
  if (hasGrown || amount > entry.amount) return 'raised';
  return amount < entry.amount ? 'lowered' : 'plain';
}

export const linesOf = (t: Lore, figures: readonly Figure[], voice: Voice = 'hero'): Line[] =>
  figures.map(({ entry, amount, hasGrown }) => {
    const label = t(`terms.${entry.kind}.name`);
    const figure = figureOf({ entry, amount });
    const tail = tailOf(t, entry, voice);
    const trend = trendOf({ entry, amount, hasGrown });
    return {
      kind: entry.kind,
      label,
      figure,
      tail,
      trend,
      text: [label, figure, tail].filter(Boolean).join(' '),
    };
  });

export const joined = (lines: readonly Line[]): string => lines.map(({ text }) => text).join(', ');

function occasionText(t: Lore, trigger: Trigger, voice: Voice): string {
  if (trigger.on === 'enemyDeath' && voice === 'trait') return t('when.allyDeath');
  if (trigger.on === 'pulse') {
    const { every, from } = trigger;
    return from === undefined ? t('when.pulse', { every }) : t('when.latePulse', { every, from });
  }
  const isCounted = 'nth' in trigger && trigger.nth > 1;
  return isCounted ? t(`when.nth.${trigger.on}`, { nth: trigger.nth }) : t(`when.${trigger.on}`);
}

/** In running text, a figure must not wrap away from its word. */
const unbroken = (line: Line): Line => ({
  ...line,
  text: line.text.replace(/ (?=[−\d])/, '\u00a0'),
});

export const triggerText = (t: Lore, trigger: Trigger, voice: 'hero' | 'trait' = 'hero'): string =>
  `${occasionText(t, trigger, voice)}: ${joined(linesOf(t, plainFigures(trigger.entries), voice).map(unbroken))}`;
