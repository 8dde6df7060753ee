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

export const openBout = (fight: Fight, events?: FightEvent[], deathless = false): Bout => ({
  fight: { ...fight },
  events,
  deathless,
  triggered: false,
});

export function tell({ fight, events }: Bout, happening: Happening): void {
  events?.push(Object.assign(happening, { second: fight.second, fight: { ...fight } }));
}

export function change({ fight }: Bout, who: number, changes: Partial<Fighter>): Fighter {
  const changed = { ...fighterAt(fight, who), ...changes };
  const fighters = fight.fighters.slice();
  fighters[who] = changed;
  fight.fighters = fighters;
  return changed;
}
