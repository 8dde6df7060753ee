import { memoise } from '@/core/memo';
import { TIMELINE_SECONDS } from '../../content/balance';
import type { FightEvent } from '../../rules/fight/events';
import { type FightAction, reduceFight } from '../../rules/fight/reducer';
import { type Fight, isAlive, livingEnemies } from '../../rules/fight/state';
import {
  avertedStepsOf,
  type Mark,
  type Telegraph,
  timelineOf,
} from '../../rules/queries/timeline';

export interface Outlook {
  readonly marks: readonly Mark[];
  /** The steps of enemies who still stand, but will fall before they can take them. */
  readonly averted: readonly Telegraph[];
}

/** The fight once a turn's card is on the schedule, before the stopwatch has moved. */
const committed = (turn: readonly FightEvent[]): Fight | undefined =>
  turn.findLast(({ second, type }) => second === turn[0]?.second && type !== 'cardPiled')?.fight;

/** What was foreseen at `start`, slid toward the present. */
function outlookFrom(start: Fight, now: Fight): Outlook {
  const passed = now.second - start.second;
  const seconds = TIMELINE_SECONDS + passed;
  const slid = <Timed extends Pick<Mark, 'countdown'>>(all: readonly Timed[]): Timed[] =>
    all
      .map((timed) => ({ ...timed, countdown: timed.countdown - passed }))
      .filter(({ countdown }) => countdown >= 0);
  return {
    marks: slid(timelineOf(start, seconds)),
    averted: slid(avertedStepsOf(start, seconds)).filter(({ who }) => isAlive(now, who)),
  };
}

const outlookAtRest = memoise((fight: Fight) => outlookFrom(fight, fight));

/** The timeline as it would be if the player took this action, or none. */
export function outlookAhead(fight: Fight, action: FightAction | undefined): Outlook {
  const result = action && reduceFight(fight, action);
  const start = result?.ok && committed(result.value.events);
  return start ? outlookFrom(start, fight) : outlookAtRest(fight);
}

/** The timeline partway through a turn. */
export function outlookDuring(turn: readonly FightEvent[], now: Fight): Outlook {
  const start = committed(turn) ?? now;
  // A power can kill as the card is played, before the stopwatch moves.
  const isFallUnseen = livingEnemies(start).length < livingEnemies(now).length;
  return outlookFrom(isFallUnseen ? now : start, now);
}
