import { entriesOf } from '@/core/collections';
import type { Boon } from '../../content/boons';
import { CARDS } from '../../content/cards/catalog';
import { difficultyAt } from '../../content/difficulties';
import { type EnchantmentId, ENCHANTMENTS } from '../../content/enchantments';
import { type ChoiceId, type EventId, EVENTS, isRisky } from '../../content/events';
import { isRelicId, RELICS } from '../../content/relics';
import { rulesOf } from '../copies';
import { plainFigures } from '../queries/faces';
import type { Gain, StageOf } from '../run/state';
import { cardName } from './cardText';
import { joined, linesOf, type Lore, signed, triggerText } from './lines';

export interface Described {
  readonly name: string;
  readonly text: string;
}

function boonText(t: Lore, boon: Boon): string {
  switch (boon.kind) {
    case 'hp':
    case 'maxHp':
    case 'money':
      return t(`boons.${boon.kind}`, { amount: signed(boon.amount) });
    case 'upgradeRandom':
      return t('boons.upgradeRandom', { count: boon.amount });
    case 'card': {
      const name = t(`cards.${boon.card}`);
      return t(CARDS[boon.card].plain.type === 'curse' ? 'boons.curse' : 'boons.card', { name });
    }
    case 'pick':
      return t(`boons.pick.${boon.work}`);
    case 'offer':
      return t(`boons.offer.${boon.rarity}`);
    default:
      return t(`boons.${boon.kind}`);
  }
}

const boonsText = (t: Lore, boons: readonly Boon[]): string =>
  boons.map((boon) => boonText(t, boon)).join(', ');

export function relicText(t: Lore, id: string): Described {
  if (!isRelicId(id)) return { name: t('forgotten'), text: '' };
  const relic = RELICS[id];
  const name = t(`relics.${id}`);
  if ('trigger' in relic) return { name, text: triggerText(t, relic.trigger) };
  if ('perk' in relic) return { name, text: t(`perks.${relic.perk}`, { amount: relic.amount }) };
  return { name, text: `${t(`when.${relic.after}`)}: ${boonsText(t, relic.boons)}` };
}

export function enchantmentText(t: Lore, id: EnchantmentId): Described & { readonly fits: string } {
  const {
    fits,
    cast,
    delay,
    damagePercent,
    echoes,
    entries = [],
    parry,
    flags = [],
  } = ENCHANTMENTS[id];
  const phrases = [
    cast && t('enchanting.cast', { amount: signed(cast) }),
    delay && t('enchanting.delay', { amount: signed(delay) }),
    damagePercent && t('enchanting.damage', { amount: signed(damagePercent) }),
    echoes && t('enchanting.echoes', { amount: signed(echoes) }),
    joined(linesOf(t, plainFigures(entries))),
    parry && `${t('terms.parry.name')}: ${joined(linesOf(t, plainFigures(parry)))}`,
    ...flags.map((flag) => t(`terms.${flag}.name`)),
  ];
  return {
    name: t(`enchantments.${id}`),
    text: phrases.filter(Boolean).join('. '),
    fits: t(`enchanting.fits.${fits}`),
  };
}

/** `name` is what the hero does, and `text` what comes of it, with the odds. */
export function choiceText(t: Lore, event: EventId, choice: ChoiceId): Described {
  const { boons, gamble } = EVENTS[event][choice];
  const success = boonsText(t, boons);
  return {
    name: t(`events.${event}.${choice}`),
    text: gamble
      ? t('boons.gamble', {
          percent: gamble.percent,
          success,
          failure: boonsText(t, gamble.failure),
        })
      : success,
  };
}

/** How the story ends. */
export function outcomeText(
  t: Lore,
  event: EventId,
  { choice, failed }: NonNullable<StageOf<'event'>['outcome']>,
): string {
  return failed && isRisky(event)
    ? t(`events.${event}.failed`)
    : t(`events.${event}.${choice}Done`);
}

export const isCurse = (gain: Gain): boolean =>
  gain.kind === 'card' && rulesOf(gain.card).type === 'curse';

export function gainText(t: Lore, gain: Gain): string {
  if ('amount' in gain) return boonText(t, gain);
  const name = gain.kind === 'relic' ? relicText(t, gain.relic).name : cardName(t, gain.card);
  return t(`gains.${isCurse(gain) ? 'curse' : gain.kind}`, { name });
}

/** A phrase for each hardship that this level has. */
export function difficultyText(t: Lore, level: number): string[] {
  const plain = difficultyAt(0);
  return entriesOf(difficultyAt(level))
    .filter(([hardship, amount]) => amount !== plain[hardship])
    .map(([hardship, amount]) => t(`hardships.${hardship}`, { amount: amount - plain[hardship] }));
}
