import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Glyph, List, Note, Picture, Row, Stack } from '@/ui';
import { useLive } from '@/ui/services';
import { storyteller } from '../art/cat';
import { FULL_DAY_PRIZE } from '../content/tasks';
import type { Task } from '../rules/tasks';
import { useTale } from './context';
import type { Go } from './ErrandButton';
import { ErrandRow } from './ErrandRow';
import { Prizes } from './Prizes';
import { adviceOn } from './useSuggestion';

function TaskRow({ task, onGo }: { readonly task: Task; readonly onGo: Go }): ReactNode {
  const { t } = useTranslation('tale');
  const tale = useTale();
  const obstacle = useLive(() => (task.status === 'open' ? tale.obstacleTo(task) : undefined));
  return (
    <ErrandRow errand={task} title={t(`tasks.${task.id}`)} onGo={onGo}>
      {obstacle && <Note>{adviceOn(t, obstacle)}</Note>}
    </ErrandRow>
  );
}

export function DailyTasks({ onGo }: { readonly onGo: Go }): ReactNode {
  const { t } = useTranslation('tale');
  const tasks = useLive(useTale().tasks);
  return (
    <Stack>
      <Row gap={3}>
        <Picture drawing={storyteller} size={96} />
        <p>
          {t('tasks.about')} {t('tasks.prize')} <Prizes reward={{ items: FULL_DAY_PRIZE }} />{' '}
          {tasks.every(({ status }) => status === 'claimed') && (
            <Glyph name="check" label={t('claimed')} />
          )}
        </p>
      </Row>
      <List>
        {tasks.map((task) => (
          <TaskRow key={task.id} task={task} onGo={onGo} />
        ))}
      </List>
    </Stack>
  );
}
