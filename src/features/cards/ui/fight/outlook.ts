import { TIMELINE_SECONDS } from '../../content/balance';
import type { FightEvent } from '../../rules/fight/events';
import { type FightAction, reduceFight } from '../../rules/fight/reducer';
import type { Fight } from '../../rules/fight/state';
import { type Mark, timelineOf } from '../../rules/queries/timeline';

/** The fight once a turn's card is on the schedule, before the stopwatch has moved. */
const committed = (turn: readonly FightEvent[]): Fight | undefined =>
  turn.findLast(({ second, type }) => second === turn[0]?.second && type !== 'cardPiled')?.fight;

/** The timeline as it would be if the player took this action, or none. */
export function marksAhead(fight: Fight, action: FightAction | undefined): Mark[] {
  const result = action && reduceFight(fight, action);
  return timelineOf((result?.ok && committed(result.value.events)) || fight);
}

/** The timeline partway through a turn: what was foreseen, sliding toward the present. */
export function marksDuring(turn: readonly FightEvent[], now: Fight): Mark[] {
  const start = committed(turn) ?? now;
  const passed = now.second - start.second;
  return timelineOf(start, TIMELINE_SECONDS + passed)
    .map((mark) => ({ ...mark, countdown: mark.countdown - passed }))
    .filter(({ countdown }) => countdown >= 0);
}
