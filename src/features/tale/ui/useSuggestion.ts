import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import { useFormat } from '@/ui';
import { useLive, useServices } from '@/ui/services';
import type { Obstacle } from '../rules/obstacle';
import type { NextStep, Progress } from '../rules/steps';
import type { Task } from '../rules/tasks';
import { useTale } from './context';

const LEVELS: ReadonlySet<Progress['deed']> = new Set([
  'farm',
  'smithy',
  'workerLevel',
  'campLevel',
]);

/** "2/5", for an errand that is counted. */
export const tallyOf = ({ deed, progress, goal }: Progress): string =>
  goal > 1 && !LEVELS.has(deed) ? `${progress}/${goal}` : '';

export const adviceOn = (t: TFunction<'tale'>, obstacle: Obstacle): string =>
  t(`obstacles.${obstacle.kind}.advice`, { missing: 'missing' in obstacle ? obstacle.missing : 0 });

export interface Suggestion {
  readonly errand: NextStep | Task;
  /** What to do, in a few words. */
  readonly task: string;
  readonly tally: string;
  /** What the storyteller says of it. */
  readonly telling: string;
}

/** The tale's next step, in words. */
export function useStepSuggestion(): Suggestion | undefined {
  const { t } = useTranslation('tale');
  const format = useFormat();
  const tale = useTale();
  const { moment } = useServices();

  return useLive(() => {
    const step = tale.next();
    if (!step) return undefined;
    const { id, obstacle, status } = step;
    const task = t(`steps.${id}.task`);
    if (!obstacle) {
      const telling = status === 'ready' ? t('praise') : t(`steps.${id}.telling`);
      return { errand: step, task, tally: tallyOf(step), telling };
    }
    const left = obstacle.kind === 'underWay' ? obstacle.until - moment.getState().now : 0;
    return {
      errand: step,
      task: t(`obstacles.${obstacle.kind}.task`, { time: format.roughDuration(left) }),
      tally: '',
      telling: `${task}. ${adviceOn(t, obstacle)}`,
    };
  });
}

/** The first of today's tasks that waits to be claimed, or else that the player can get on with. */
export function useTaskSuggestion(): Suggestion | undefined {
  const { t } = useTranslation('tale');
  const tale = useTale();
  const task = useLive(() => {
    const tasks = tale.tasks();
    const isInReach = (one: Task): boolean => one.status === 'open' && !tale.obstacleTo(one);
    return tasks.find(({ status }) => status === 'ready') ?? tasks.find(isInReach);
  });
  return (
    task && {
      errand: task,
      task: t(`tasks.${task.id}`),
      tally: tallyOf(task),
      telling: t('tasks.about'),
    }
  );
}
