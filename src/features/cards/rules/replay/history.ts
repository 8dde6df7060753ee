import { RULES_VERSION } from '../../content/balance';
import type { FightEvent } from '../fight/events';
import { isFightEvent } from '../run/actions';
import { beginRun } from '../run/begin';
import { reduceRun } from '../run/reducer';
import type { Run } from '../run/state';
import { decodeLog } from './log';

/** The save holds no events, so the fight's are found by playing the run's actions again. */
export function historyOf({ setup, log }: Run): FightEvent[] | undefined {
  if (log === null || setup.rules !== RULES_VERSION) return undefined;
  let run = beginRun(setup);
  let events: FightEvent[] = [];
  for (const action of decodeLog(log)) {
    const result = reduceRun(run, action);
    if (!result.ok) return undefined;
    run = result.value.state;
    events =
      run.stage.kind === 'fight' ? [...events, ...result.value.events.filter(isFightEvent)] : [];
  }
  return events;
}
