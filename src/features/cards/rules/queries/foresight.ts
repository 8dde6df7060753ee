import type { FightEvent, Happening } from '../fight/events';
import { type FightAction, reduceFight } from '../fight/reducer';
import { type Fight, type Fighter, HERO } from '../fight/state';

/** An event with nothing in it that the player could not know. */
export type Foreseen = { readonly second: number } & (
  | Exclude<Happening, { type: 'cardDrawn' }>
  | { readonly type: 'cardDrawn'; readonly slot: number | null }
);

export interface Foresight {
  /** The second when the cast ends, or the fight does. */
  readonly until: number;
  readonly outcome: Fight['outcome'];
  /** Everyone as they will then be, in their places. */
  readonly fighters: readonly Fighter[];
  readonly deaths: readonly number[];
  /** Enemies that hit the hero before the card lands. */
  readonly strikeFirst: readonly number[];
  readonly events: readonly Foreseen[];
}

function veiled(event: FightEvent): Foreseen {
  if (event.type === 'cardDrawn')
    return { type: event.type, second: event.second, slot: event.slot };
  const { fight: _, ...known } = event;
  return known;
}

/** Exactly what a play or a wait would do, or nothing if the rules would refuse it. */
export function foresee(fight: Fight, action: FightAction): Foresight | undefined {
  const result = reduceFight(fight, action);
  if (!result.ok) return undefined;
  const { state, events } = result.value;
  const landing = events.findIndex(
    (event) => event.type === 'cardLanded' && event.playedAt === fight.second,
  );
  const earlier = landing < 0 ? events : events.slice(0, landing);
  const strikers = earlier.flatMap((event) =>
    event.type === 'damaged' && event.who === HERO ? [event.by] : [],
  );
  return {
    until: state.second,
    outcome: state.outcome,
    fighters: state.fighters,
    deaths: events.flatMap((event) => (event.type === 'died' ? [event.who] : [])),
    strikeFirst: [...new Set(strikers)],
    events: events.map(veiled),
  };
}
