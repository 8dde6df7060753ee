import type { FightEvent } from '../fight/events';
import type { FightAction } from '../fight/reducer';
import { type Fight, fighterAt, HERO } from '../fight/state';
import { perform } from './arrange';

function lineOf(event: FightEvent): string | undefined {
  const name = (who: number): string =>
    who === HERO ? 'hero' : `${fighterAt(event.fight, who).id}${who}`;
  switch (event.type) {
    case 'cardLanded':
      return `${event.card.template} ${event.parried.length > 0 ? 'parries' : 'lands'}`;
    case 'cardFizzled':
      return `${event.card.template} fizzles`;
    case 'cardDrawn':
      return `${event.card.template} drawn to ${event.slot === null ? 'discard' : `slot ${event.slot}`}`;
    case 'enemyActed':
      return `${name(event.who)} ${event.move} at ${event.targets.map(name).join(', ')}`;
    case 'stepSkipped':
      return `${name(event.who)} skips ${event.move}`;
    case 'triggered':
      return `${event.power.id} triggers`;
    case 'damaged':
      return `${name(event.who)} takes ${event.amount}: hp ${event.hp}, block ${event.block}`;
    case 'blockGained':
    case 'blockDecayed':
    case 'blockShattered':
      return `${name(event.who)} block ${event.block}`;
    case 'healed':
    case 'bled':
      return `${name(event.who)} hp ${event.hp}`;
    case 'statusGained':
    case 'statusDecayed':
      return `${name(event.who)} ${event.status} ${event.stacks}`;
    case 'staggered':
      return `${name(event.who)} put back ${event.seconds}`;
    case 'died':
      return `${name(event.who)} dies`;
    case 'fightEnded':
      return event.outcome;
    default:
      return undefined;
  }
}

/** What the actions bring about, a line an event, each after its second. */
export const transcript = (fight: Fight, ...actions: FightAction[]): string[] =>
  perform(fight, ...actions).events.flatMap((event) => {
    const line = lineOf(event);
    return line ? [`${event.second} ${line}`] : [];
  });
