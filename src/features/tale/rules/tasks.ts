import type { Day } from '@/core/time/calendar';
import { BOARDS, type TaskId, TASKS } from '../content/tasks';
import type { TaleState } from './state';
import { type Progress, progressOf } from './steps';

export interface Task extends Progress {
  readonly id: TaskId;
}

/** Those finished on the last date of play, if that isn't today, and left unclaimed. */
export const overdueTasks = (tale: TaleState, today: Day): Task[] =>
  tale.daily.day === today
    ? []
    : tasksOn(tale, tale.daily.day).filter(({ status }) => status === 'ready');

export function tasksOn({ daily, paidDays }: TaleState, day: Day): Task[] {
  const deeds = daily.day === day ? daily.deeds : {};
  return (BOARDS.at(day % BOARDS.length) ?? []).map((id) => ({
    ...progressOf(TASKS[id], deeds, paidDays[id]?.includes(day) ?? false),
    id,
  }));
}
