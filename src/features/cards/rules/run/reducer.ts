import type { Change } from '@/core/reducer';
import { refuse, type Result, succeed } from '@/core/result';
import { type FightAction, reduceFight } from '../fight/reducer';
import { replacing } from '../replacing';
import { encodeAction } from '../replay/log';
import { NOT_NOW, type RunAction, type RunEvent, type RunRefusal } from './actions';
import { settleFight } from './fights';
import { reduceRoad } from './road';
import { LONGEST_LOG, type Run, type StageOf } from './state';

type Outcome = Result<RunRefusal, Change<Run, RunEvent>>;

// The rules of a run never look at the game's clock.
const TIMELESS = 0;

function logWith({ log }: Run, action: RunAction): string | null {
  const longer = log === null ? null : log + encodeAction(action);
  return longer !== null && longer.length <= LONGEST_LOG ? longer : null;
}

function fightOn(run: Run, action: FightAction): Outcome {
  if (run.stage.kind !== 'fight') return refuse(NOT_NOW);
  const result = reduceFight(run.stage.fight, action);
  if (!result.ok) return result;
  const { state: fight, events } = result.value;
  const stage: StageOf<'fight'> = { kind: 'fight', rank: run.stage.rank, fight };
  const state = replacing(run, { stage, log: logWith(run, action) });
  if (!fight.outcome) return succeed({ state, events });
  const settled = { ...state, tally: { ...run.tally } };
  const told: RunEvent[] = [...events];
  settleFight(settled, stage, (event) => told.push(event));
  return succeed({ state: settled, events: told });
}

export const isFightAction = (action: { readonly type: string }): action is FightAction =>
  action.type === 'play' || action.type === 'wait' || action.type === 'shift';

/** One run by itself, with no records around it: what the store, a replay and a bot all step. */
export function reduceRun(run: Run, action: RunAction): Outcome {
  if (isFightAction(action)) return fightOn(run, action);
  const result = reduceRoad(run, action, TIMELESS);
  if (!result.ok) return result;
  const log = logWith(run, action);
  return succeed({ state: { ...result.value.state, log }, events: result.value.events });
}
