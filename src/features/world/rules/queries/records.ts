import type { Day } from '@/core/time/calendar';
import { isCommanderAway } from '../marches/departure';
import type { WorldState } from '../state';

export interface Counters {
  readonly marchesSent: number;
  readonly marchesToday: number;
  readonly wins: number;
  readonly campsBeaten: number;
  readonly castlesTaken: number;
}

export interface Commander {
  readonly id: string;
  readonly percent: number;
  readonly isAway: boolean;
}

export const countersOf = ({ counters, castle }: WorldState, today: Day): Counters => ({
  marchesSent: counters.marchesSent,
  marchesToday: counters.lastMarchDay === today ? counters.marchesThatDay : 0,
  wins: counters.wins,
  campsBeaten: counters.campsBeaten,
  castlesTaken: castle.taken,
});

export const commandersOf = (world: WorldState): Commander[] =>
  Object.entries(world.commanders).map(([id, percent]) => ({
    id,
    percent,
    isAway: isCommanderAway(world, id),
  }));
