import { RULES_VERSION } from '../../content/balance';
import type { RunAction, RunEvent } from '../run/actions';
import { beginRun } from '../run/begin';
import { reduceRun } from '../run/reducer';
import type { Run } from '../run/state';
import { codeOf, printReplay, type Replay } from './code';
import { decodeLog } from './log';

interface PlaybackStep {
  readonly action: RunAction;
  readonly events: readonly RunEvent[];
  /** As the action leaves it. */
  readonly run: Run;
}

export interface Playback {
  readonly start: Run;
  readonly steps: readonly PlaybackStep[];
}

/** Nothing if today's rules don't lead to the replay's result: then show its summary and seed. */
export function playBack(replay: Replay): Playback | undefined {
  if (replay.setup.rules !== RULES_VERSION) return undefined;
  const start = beginRun(replay.setup);
  const steps: PlaybackStep[] = [];
  let run = start;
  for (const action of decodeLog(replay.log)) {
    const result = reduceRun(run, action);
    if (!result.ok) return undefined;
    run = result.value.state;
    steps.push({ action, events: result.value.events, run });
  }
  return codeOf(run) === printReplay(replay) ? { start, steps } : undefined;
}
