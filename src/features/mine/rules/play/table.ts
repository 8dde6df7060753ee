import { current, type Draft, isDraft } from 'immer';
import type { Rule, Turn } from '@/core/reducer';
import type { MineEvent } from '../events';
import type { MineRefusal } from '../refusals';
import type { MineState, Season } from '../state';

/** What a rule plays on: drafts of the state and of its running season, the time, and `emit`. */
export interface Table extends Turn<MineEvent> {
  readonly state: MineState;
  readonly season: Season;
}

export type MineRule<Action> = Rule<MineState, Action, MineEvent, MineRefusal>;

export type Verdict = MineRefusal | void;

/** A value that outlives the draft, for an event, or to be read many times without the proxy. */
export const snapshot = <Value>(value: Value): Value =>
  isDraft(value) ? current<Value>(value as Draft<Value>) : value;

export function addTo(tally: Record<string, number>, id: string, amount: number): void {
  tally[id] = (tally[id] ?? 0) + amount;
}
