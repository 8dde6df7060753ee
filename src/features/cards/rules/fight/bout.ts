import type { FightEvent, Happening } from './events';
import { type Fight, type Fighter, fighterAt } from './state';

/**
 * A fight being changed. `fight` is a shallow copy whose fields are replaced, never edited in
 * place. That is far quicker than a draft, and lets each event keep the fight as it then stood.
 */
export interface Bout {
  readonly fight: Fight;
  /** Left out by those who want only the result. */
  readonly events: FightEvent[] | undefined;
  /** For looking ahead past a blow that would be the hero's last. */
  readonly deathless: boolean;
  /** Set while a trigger's entries resolve. */
  triggered: boolean;
}

// Fights and fighters are copied field by field: a spread takes several times as long.
const copyOf = (fight: Fight): Fight => ({
  second: fight.second,
  outcome: fight.outcome,
  fighters: fight.fighters,
  schedule: fight.schedule,
  powers: fight.powers,
  hand: fight.hand,
  draw: fight.draw,
  discard: fight.discard,
  exhaust: fight.exhaust,
  streak: fight.streak,
  parries: fight.parries,
  random: fight.random,
});

export const openBout = (fight: Fight, events?: FightEvent[], deathless = false): Bout => ({
  fight: copyOf(fight),
  events,
  deathless,
  triggered: false,
});

export function tell({ fight, events }: Bout, happening: Happening): void {
  events?.push(Object.assign(happening, { second: fight.second, fight: copyOf(fight) }));
}

export function change({ fight }: Bout, who: number, changes: Partial<Fighter>): Fighter {
  const before = fighterAt(fight, who);
  const changed: Fighter = {
    id: changes.id ?? before.id,
    hp: changes.hp ?? before.hp,
    maxHp: changes.maxHp ?? before.maxHp,
    block: changes.block ?? before.block,
    statuses: changes.statuses ?? before.statuses,
    step: changes.step ?? before.step,
    resistance: changes.resistance ?? before.resistance,
  };
  const fighters = fight.fighters.slice();
  fighters[who] = changed;
  fight.fighters = fighters;
  return changed;
}
