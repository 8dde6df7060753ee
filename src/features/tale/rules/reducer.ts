import { createReducer, type Turn } from '@/core/reducer';
import { type Day, withPaidDay } from '@/core/time/calendar';
import type { Deed, Reward } from '../content/errands';
import { LAST_STEP, type StepId } from '../content/steps';
import { FULL_DAY_PRIZE, type TaskId, TASKS } from '../content/tasks';
import type { TaleState } from './state';
import { openSteps, type Progress } from './steps';
import { overdueTasks, type Task, tasksOn } from './tasks';

export type PlayerAction =
  | { readonly type: 'claim'; readonly step: StepId }
  | { readonly type: 'pass'; readonly step: StepId }
  | { readonly type: 'claimTask'; readonly task: TaskId }
  | { readonly type: 'claimOverdueTasks' }
  | { readonly type: 'setAside' }
  | { readonly type: 'resume' }
  | { readonly type: 'dismissEnding' };

type TaleAction = { readonly today: Day } & (
  | PlayerAction
  | { readonly type: 'count'; readonly deed: Deed; readonly times: number }
  | { readonly type: 'reach'; readonly deed: Deed; readonly level: number }
  | { readonly type: 'showCounter'; readonly counter: string }
);

export type TaleEvent =
  | { readonly type: 'rewarded'; readonly reward: Reward }
  /** Follows the `rewarded` events that it sums up. */
  | { readonly type: 'overduePaid'; readonly rewards: readonly Reward[] };

export interface TaleRefusal {
  readonly code: 'notOnOffer' | 'notDone' | 'alreadyClaimed' | 'lastStep';
}

const NOT_ON_OFFER: TaleRefusal = { code: 'notOnOffer' };

const DAILY_DEEDS = new Set<Deed>(Object.values(TASKS).map(({ deed }) => deed));

const whyUnpaid = ({ status }: Progress): TaleRefusal => ({
  code: status === 'open' ? 'notDone' : 'alreadyClaimed',
});

function payTask(tale: TaleState, task: Task, day: Day, { emit }: Turn<TaleEvent>): Reward[] {
  tale.paidDays[task.id] = withPaidDay(tale.paidDays[task.id] ?? [], day);
  const isFullDay = tasksOn(tale, day).every(({ status }) => status === 'claimed');
  const rewards = isFullDay ? [task.reward, { items: FULL_DAY_PRIZE }] : [task.reward];
  for (const reward of rewards) emit({ type: 'rewarded', reward });
  return rewards;
}

function payOverdue(tale: TaleState, today: Day, turn: Turn<TaleEvent>): void {
  const rewards = overdueTasks(tale, today).flatMap((task) =>
    payTask(tale, task, tale.daily.day, turn),
  );
  if (rewards.length > 0) turn.emit({ type: 'overduePaid', rewards });
}

export const reduceTale = createReducer<TaleState, TaleAction, TaleEvent, TaleRefusal>({
  count: (tale, { deed, times, today }, turn) => {
    tale.deeds[deed] = (tale.deeds[deed] ?? 0) + times;
    if (!DAILY_DEEDS.has(deed)) return;
    payOverdue(tale, today, turn);
    if (tale.daily.day !== today) tale.daily = { day: today, deeds: {} };
    tale.daily.deeds[deed] = (tale.daily.deeds[deed] ?? 0) + times;
  },

  reach: ({ deeds }, { deed, level }) => void (deeds[deed] = Math.max(deeds[deed] ?? 0, level)),

  showCounter: ({ counters }, { counter }) => {
    if (!counters.includes(counter)) counters.push(counter);
  },

  claim: (tale, action, { emit }) => {
    const step = openSteps(tale).find(({ id }) => id === action.step);
    if (!step) return NOT_ON_OFFER;
    if (step.status !== 'ready') return whyUnpaid(step);
    tale.claimed.push(step.id);
    return emit({ type: 'rewarded', reward: step.reward });
  },

  pass: (tale, action) => {
    const step = openSteps(tale).find(({ id }) => id === action.step);
    if (step?.status !== 'open' || step.isPassed) return NOT_ON_OFFER;
    if (step.id === LAST_STEP) return { code: 'lastStep' };
    return void tale.passed.push(step.id);
  },

  claimTask: (tale, { task: id, today }, turn) => {
    const task = tasksOn(tale, today).find((offered) => offered.id === id);
    if (!task) return NOT_ON_OFFER;
    if (task.status !== 'ready') return whyUnpaid(task);
    return void payTask(tale, task, today, turn);
  },

  claimOverdueTasks: (tale, { today }, turn) => payOverdue(tale, today, turn),

  setAside: (tale) => void (tale.isSetAside = true),
  resume: (tale) => void (tale.isSetAside = false),
  dismissEnding: (tale) => void (tale.isEndingSeen = tale.claimed.includes(LAST_STEP)),
});
