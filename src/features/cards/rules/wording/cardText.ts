import {
  HP_PER_WOUND,
  QUICK_CAST,
  SLOW_CAST,
  STOPWATCH_MEASURE_SECONDS,
} from '../../content/balance';
import { isCardId } from '../../content/cards/catalog';
import { type CardRules, FLAGS } from '../../content/cards/define';
import { isEnchantmentId } from '../../content/enchantments';
import type { EntryKind } from '../../content/entries';
import type { CardCopy } from '../copies';
import type { CardFace } from '../queries/faces';
import { joined, type Line, linesOf, type Lore, triggerText } from './lines';

export interface CardText {
  /** With a plus if upgraded. */
  readonly name: string;
  readonly lines: readonly Line[];
  /** The parry bonus, to go after `terms.parry.name`. */
  readonly parry: readonly Line[];
  /** The measure, the echoes and a talent's trigger, a phrase each. */
  readonly notes: readonly string[];
  readonly flags: readonly string[];
  readonly enchantment: string | undefined;
  /** All but the name, with the times, in one string: for screen readers and tooltips. */
  readonly text: string;
}

export const cardName = (
  t: Lore,
  { template, upgraded }: Pick<CardCopy, 'template' | 'upgraded'>,
): string =>
  `${isCardId(template) ? t(`cards.${template}`) : t('forgotten')}${upgraded ? '+' : ''}`;

const UNITS = { hp: HP_PER_WOUND, seconds: STOPWATCH_MEASURE_SECONDS };

function notesOf(t: Lore, { rules, isMeasured }: CardFace): string[] {
  const { measure, echoes, delay, trigger, entries } = rules;
  const each = Math.max(0, ...entries.map((entry) => entry.each));
  return [
    measure &&
      t(isMeasured ? 'card.measured' : 'card.measure', { each, unit: t(`per.${measure}`, UNITS) }),
    echoes > 0 && t('card.echoes', { count: echoes + 1, delay }),
    trigger && triggerText(t, trigger),
  ].filter((note) => typeof note === 'string');
}

/** After a full stop, "Block 4. 2 times" would read as a fraction. */
const sentences = (phrases: readonly string[]): string =>
  `${phrases
    .filter(Boolean)
    .join('. ')
    .replaceAll(/\. (\d.*?)(?=\. |$)/g, ' ($1)')}.`;

export function cardText(t: Lore, face: CardFace): CardText {
  const { copy, rules } = face;
  const lines = linesOf(t, face.figures);
  const parry = linesOf(t, face.parryFigures);
  const notes = notesOf(t, face);
  const flags = FLAGS.filter((flag) => rules.flags.includes(flag)).map((flag) =>
    t(`terms.${flag}.name`),
  );
  const phrases = [
    t('card.times', { cast: rules.cast, delay: rules.delay }),
    joined(lines),
    ...notes,
    parry.length > 0 ? `${t('terms.parry.name')}: ${joined(parry)}` : '',
    ...flags,
  ];
  return {
    name: cardName(t, copy),
    lines,
    parry,
    notes,
    flags,
    enchantment: isEnchantmentId(copy.enchantment)
      ? t(`enchantments.${copy.enchantment}`)
      : undefined,
    text: sentences(phrases),
  };
}

export type Term =
  | EntryKind
  | 'cast'
  | 'delay'
  | 'parry'
  | 'ahead'
  | 'exhaust'
  | 'talent'
  | 'resistance'
  | 'quick'
  | 'slow'
  | 'waiting';

/** The keys of `terms` that explain this card. */
export function termsOf({ entries, parry, trigger, flags, type, cast, delay }: CardRules): Term[] {
  const kinds = [...entries, ...parry, ...(trigger?.entries ?? [])].map(({ kind }) => kind);
  const terms: (Term | false)[] = [
    ...kinds.filter((kind) => kind !== 'damage'),
    parry.length > 0 && 'parry',
    ...flags,
    type === 'talent' && 'talent',
    delay > cast && 'waiting',
    cast <= QUICK_CAST && 'quick',
    cast >= SLOW_CAST && 'slow',
  ];
  return [...new Set(terms)].filter((term) => term !== false);
}

/** A card's type and rarity. A curse is never on offer, so its rarity would say nothing. */
export const kindOf = (t: Lore, { type, rarity }: CardFace['rules']): string[] =>
  type === 'curse' ? [t('types.curse')] : [t(`types.${type}`), t(`rarities.${rarity}`)];
