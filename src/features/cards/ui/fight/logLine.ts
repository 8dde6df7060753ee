import type { FightEvent } from '../../rules/fight/events';
import { HERO } from '../../rules/fight/state';
import { cardName } from '../../rules/wording/cardText';
import { powerText } from '../../rules/wording/enemyText';
import { signed } from '../../rules/wording/lines';
import type { Words } from '../useWords';
import { nameOf } from './fighters';

/** An event in one sentence. The stopwatch's routine has none. */
export function logLine({ t, lore }: Words, event: FightEvent): string | undefined {
  const who = nameOf(lore, event.fight, 'who' in event ? event.who : HERO);
  const card = 'card' in event ? cardName(lore, event.card) : '';
  switch (event.type) {
    case 'cardPlayed':
      return event.target === null
        ? t('log.played', { card })
        : t('log.playedAt', { card, who: nameOf(lore, event.fight, event.target) });
    case 'cardLanded':
      return t(event.parried.length > 0 ? 'log.parried' : 'log.landed', { card });
    case 'cardFizzled':
      return t('log.fizzled', { card });
    case 'cardPiled':
      return event.pile === 'exhaust' ? t('log.exhausted', { card }) : undefined;
    case 'cardDrawn':
      return t(event.slot === null ? 'log.overflowed' : 'log.drawn', { card });
    case 'enemyActed':
    case 'stepSkipped':
      // A move that is a cry brings its own full stop.
      return t(`log.${event.type}`, { who, move: lore(`moves.${event.move}`) }).replace('!.', '!');
    case 'triggered':
      return t('log.triggered', { name: powerText(lore, event.power).name });
    case 'damaged': {
      const { amount, blocked, hp } = event;
      const figures = { who, lost: amount - blocked, blocked, hp };
      return blocked > 0 ? t('log.blocked', figures) : t('log.damaged', figures);
    }
    case 'blockGained':
    case 'healed':
    case 'bled':
    case 'blockShattered':
      return event.amount > 0 ? t(`log.${event.type}`, { who, amount: event.amount }) : undefined;
    case 'statusGained':
      return t('log.status', {
        who,
        status: lore(`terms.${event.status}.name`),
        amount: signed(event.amount),
      });
    case 'statusDecayed':
      return event.stacks === 0
        ? t('log.wornOff', { who, status: lore(`terms.${event.status}.name`) })
        : undefined;
    case 'staggered':
      return event.seconds > 0
        ? t('log.staggered', { who, seconds: event.seconds })
        : t('log.resisted', { who });
    case 'hastened':
      return t('log.hastened', { seconds: event.seconds });
    case 'cleansed':
    case 'died':
      return t(`log.${event.type}`, { who });
    case 'waited':
    case 'reshuffled':
      return t(`log.${event.type}`);
    case 'fightEnded':
      return t(`log.${event.outcome}`);
    case 'cardShifted':
    case 'secondPassed':
    case 'blockDecayed':
      return undefined;
  }
}
