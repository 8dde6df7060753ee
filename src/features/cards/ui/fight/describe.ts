import { minBy } from '@/core/collections';
import { knownEnemy } from '../../content/enemies/catalog';
import { STATUS_IDS } from '../../content/entries';
import { type Fight, type Fighter, fighterAt } from '../../rules/fight/state';
import type { Foresight } from '../../rules/queries/foresight';
import type { Mark, Telegraph } from '../../rules/queries/timeline';
import { cardName, type Term } from '../../rules/wording/cardText';
import { enemyAdvice, moveLine, powerText, telegraphText } from '../../rules/wording/enemyText';
import { joined, linesOf } from '../../rules/wording/lines';
import type { Words } from '../useWords';
import { nameOf } from './fighters';

export interface Condition {
  readonly term: Term;
  readonly stacks: number;
}

/** Whatever is on a fighter, but for its HP and block. */
export const conditionsOf = ({ statuses, resistance }: Fighter): Condition[] =>
  [
    ...STATUS_IDS.map((term) => ({ term, stacks: statuses[term] })),
    { term: 'resistance' as const, stacks: resistance },
  ].filter(({ stacks }) => stacks !== 0);

export function describeStep({ t, lore }: Words, telegraph: Telegraph): string {
  const step = moveLine(telegraphText(lore, telegraph));
  return t('fight.nextStep', { seconds: telegraph.countdown, step });
}

/** The sturdiest enemy by name, and how to time one's cards against it. */
export function describeLeader({ lore }: Words, { fighters }: Fight): string {
  const leader = minBy(fighters.slice(1), ({ maxHp }) => -maxHp);
  return leader ? enemyAdvice(lore, knownEnemy(leader.id)) : '';
}

export function describeFighter(
  words: Words,
  fight: Fight,
  who: number,
  telegraph?: Telegraph,
): string {
  const { t, lore } = words;
  const fighter = fighterAt(fight, who);
  const { hp, maxHp, block } = fighter;
  return [
    nameOf(lore, fight, who),
    t('hpOf', { hp, maxHp }),
    block > 0 && `${lore('terms.block.name')} ${block}`,
    ...conditionsOf(fighter).map(({ term, stacks }) => `${lore(`terms.${term}.name`)} ${stacks}`),
    telegraph && describeStep(words, telegraph),
  ]
    .filter(Boolean)
    .join('. ');
}

export function describeForesight({ t, lore }: Words, fight: Fight, foresight: Foresight): string {
  const changes = foresight.fighters.flatMap(({ hp, block }, place) => {
    const before = fighterAt(fight, place);
    const who = nameOf(lore, fight, place);
    if (foresight.deaths.includes(place)) return t('foresight.dies', { who });
    if (hp === before.hp && block === before.block) return [];
    return block > 0
      ? t('foresight.withBlock', { who, hp, block })
      : t('foresight.left', { who, hp });
  });
  const first = foresight.strikeFirst.map((who) => nameOf(lore, fight, who)).join(', ');
  return [
    t('foresight.after', { seconds: foresight.until - fight.second }),
    ...(changes.length > 0 ? changes : [t('foresight.nothing')]),
    first && t('foresight.first', { who: first }),
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeMark({ t, lore }: Words, fight: Fight, mark: Mark): string {
  switch (mark.kind) {
    case 'step':
      return `${nameOf(lore, fight, mark.who)} — ${moveLine(telegraphText(lore, mark))}`;
    case 'card': {
      const effect = mark.fizzles ? t('timeline.fizzles') : joined(linesOf(lore, mark.figures));
      return [cardName(lore, mark.card), effect].filter(Boolean).join(': ');
    }
    case 'tick':
      return t('timeline.tick', {
        who: nameOf(lore, fight, mark.who),
        status: lore(`terms.${mark.status}.name`),
        stacks: mark.stacks,
      });
    case 'pulse': {
      const { name, text } = powerText(lore, mark.power);
      return `${name} — ${text}`;
    }
    case 'draw':
      return t('timeline.draw');
  }
}
