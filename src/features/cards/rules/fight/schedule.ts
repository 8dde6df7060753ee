import type { Bout } from './bout';
import type { Due, DueOf, Fight } from './state';

/** What one fighter does within a second, in order. */
const OWN_ORDER = { card: 0, step: 0, tick: 1, pulse: 2, draw: 3 } as const;
const RANKS_PER_FIGHTER = 4;

/** The tie rule: the hero's card, ticks and draw, then enemies left to right, then block decay. */
function rankOf(due: Due): number {
  if (due.kind === 'blockDecay') return Number.MAX_SAFE_INTEGER;
  return ('who' in due ? due.who * RANKS_PER_FIGHTER : 0) + OWN_ORDER[due.kind];
}

/** Among equals, what was scheduled first resolves first. */
export function plan({ fight }: Bout, due: Due): void {
  const rank = rankOf(due);
  const schedule: Due[] = [];
  let isPlaced = false;
  for (const other of fight.schedule) {
    if (!isPlaced && (other.at > due.at || (other.at === due.at && rankOf(other) > rank))) {
      schedule.push(due);
      isPlaced = true;
    }
    schedule.push(other);
  }
  if (!isPlaced) schedule.push(due);
  fight.schedule = schedule;
}

export function cancel({ fight }: Bout, isCancelled: (due: Due) => boolean): void {
  fight.schedule = fight.schedule.filter((due) => !isCancelled(due));
}

export const nextStepOf = ({ schedule }: Fight, who: number): DueOf<'step'> | undefined =>
  schedule.find((due): due is DueOf<'step'> => due.kind === 'step' && due.who === who);

export const waitingCards = ({ schedule }: Fight): DueOf<'card'>[] =>
  schedule.filter((due) => due.kind === 'card');
