import * as v from 'valibot';
import { boundedList, contentId, count } from '@/core/save/fields';
import { CARDS, isCardId } from '../content/cards/catalog';
import { type CardRules, FLAGS, skill } from '../content/cards/define';
import { type Enchantment, ENCHANTMENTS, isEnchantmentId } from '../content/enchantments';
import { ALL, draw, type Entry, inOrder } from '../content/entries';

export const cardCopySchema = v.object({
  id: count,
  template: contentId,
  upgraded: v.boolean(),
  enchantment: v.nullable(contentId),
  addedFlags: boundedList(v.picklist(FLAGS), FLAGS.length),
});

/** One card in a deck. Changing it never touches its template, nor another copy. */
export type CardCopy = v.InferOutput<typeof cardCopySchema>;

/** A copy that is in no deck yet: an offer, or a page of the compendium. */
export const sampleOf = (template: string, upgraded = false): CardCopy => ({
  id: 0,
  template,
  upgraded,
  enchantment: null,
  addedFlags: [],
});

/** Stands in for a card from another release: it replaces itself and leaves the fight. */
const FORGOTTEN = skill('common', () => ({ cast: 1, entries: [draw(1)], flags: ['exhaust'] }));

const isAimed = ({ target }: Entry): boolean => target === 'chosen';

export const needsTarget = (card: CardRules): boolean =>
  card.entries.some(isAimed) || card.parry.some(isAimed);

function enchanted(card: CardRules, enchantment: Enchantment): CardRules {
  const { cast = 0, delay = 0, damagePercent = 0, echoes = 0 } = enchantment;
  const { entries = [], parry = [], flags = [] } = enchantment;
  const sharpened = (entry: Entry): Entry =>
    entry.kind === 'damage'
      ? { ...entry, amount: entry.amount + Math.ceil((entry.amount * damagePercent) / 100) }
      : entry;
  // A card that gained a target would fizzle whole if that one enemy died.
  const spread = (entry: Entry): Entry =>
    isAimed(entry) && !needsTarget(card) ? { ...entry, ...ALL } : entry;
  return {
    ...card,
    cast: Math.max(1, card.cast + cast),
    delay: Math.max(1, card.delay + delay),
    echoes: card.echoes + echoes,
    entries: inOrder([...card.entries.map(sharpened), ...entries.map(spread)]),
    parry: inOrder([...card.parry.map(sharpened), ...parry.map(spread)]),
    flags: [...card.flags, ...flags],
  };
}

/** The template with this copy's upgrade, enchantment and added flags. */
export function rulesOf({ template, upgraded, enchantment, addedFlags }: CardCopy): CardRules {
  const levels = isCardId(template) ? CARDS[template] : FORGOTTEN;
  const level = upgraded ? levels.upgraded : levels.plain;
  const card = isEnchantmentId(enchantment) ? enchanted(level, ENCHANTMENTS[enchantment]) : level;
  return addedFlags.length > 0 ? { ...card, flags: [...card.flags, ...addedFlags] } : card;
}

export const exhausts = (card: CardRules): boolean =>
  card.type === 'talent' || card.flags.includes('exhaust');

export const canUpgrade = (copy: CardCopy): boolean =>
  !copy.upgraded && isCardId(copy.template) && rulesOf(copy).type !== 'curse';

export function canEnchant(copy: CardCopy, enchantment: string): boolean {
  const card = rulesOf(copy);
  if (copy.enchantment !== null || card.type === 'curse') return false;
  if (!isEnchantmentId(enchantment) || !isCardId(copy.template)) return false;
  const fits = {
    any: true,
    attack: card.type === 'attack',
    unhurried: card.cast > 1,
    repeatable: !exhausts(card),
  };
  return fits[ENCHANTMENTS[enchantment].fits];
}
