import { type Change, createReducer } from '@/core/reducer';
import { refuse, type Result, succeed } from '@/core/result';
import { type FightAction, reduceFight } from '../fight/reducer';
import { encodeAction } from '../replay/log';
import { NOT_NOW, type RoadEvent, type RunAction, type RunEvent, type RunRefusal } from './actions';
import { settleFight } from './fights';
import { reduceRoad } from './road';
import { LONGEST_LOG, type Run, type StageOf } from './state';

type Outcome = Result<RunRefusal, Change<Run, RunEvent>>;

// The rules of a run never look at the game's clock.
const TIMELESS = 0;

const settle = createReducer<Run, { type: 'settle'; stage: StageOf<'fight'> }, RoadEvent>({
  settle: (run, { stage }, { emit }) => settleFight(run, stage, emit),
});

function fightOn(run: Run, action: FightAction): Outcome {
  if (run.stage.kind !== 'fight') return refuse(NOT_NOW);
  const result = reduceFight(run.stage.fight, action);
  if (!result.ok) return result;
  const { state: fight, events } = result.value;
  const stage = { ...run.stage, fight };
  const state = { ...run, stage };
  if (!fight.outcome) return succeed({ state, events });
  const settled = settle(state, { type: 'settle', stage }, TIMELESS);
  if (!settled.ok) return settled;
  return succeed({ state: settled.value.state, events: [...events, ...settled.value.events] });
}

export const isFightAction = (action: { readonly type: string }): action is FightAction =>
  action.type === 'play' || action.type === 'wait' || action.type === 'shift';

/** One run by itself, with no records around it: what the store, a replay and a bot all step. */
export function reduceRun(run: Run, action: RunAction): Outcome {
  const result = isFightAction(action) ? fightOn(run, action) : reduceRoad(run, action, TIMELESS);
  if (!result.ok) return result;
  const longer = run.log === null ? null : run.log + encodeAction(action);
  const log = longer !== null && longer.length <= LONGEST_LOG ? longer : null;
  return succeed({ state: { ...result.value.state, log }, events: result.value.events });
}
