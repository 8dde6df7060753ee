import { seededRandom } from '@/core/random';
import { must } from '@/core/result';
import { type Bot, randomBot } from '../bot/bots';
import type { RunAction } from '../run/actions';
import { beginRun, type RunOptions, setupOf } from '../run/begin';
import { reduceRun } from '../run/reducer';
import type { Run } from '../run/state';

export const freshRun = (options: Partial<RunOptions> = {}): Run =>
  beginRun(setupOf({ hero: 'ilya', seed: 'test', ...options }));

export function take(start: Run, ...actions: RunAction[]): Run {
  return actions.reduce((run, action) => must(reduceRun(run, action), action.type).state, start);
}

export function refusalOf(run: Run, action: RunAction): string | undefined {
  const result = reduceRun(run, action);
  return result.ok ? undefined : result.refusal.code;
}

/** Each state that a bot, random unless given, leads the run through, the first included. */
export function wander(start: Run, mostActions: number, bot?: Bot): Run[] {
  const choose = bot ?? randomBot(seededRandom(start.setup.seed, 'wander'));
  const runs = [start];
  for (let run = start; runs.length <= mostActions && run.stage.kind !== 'over';) {
    run = take(run, choose(run));
    runs.push(run);
  }
  return runs;
}
