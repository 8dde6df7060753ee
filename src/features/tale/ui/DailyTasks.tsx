import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Glyph, List, Picture, Row, Stack } from '@/ui';
import { useLive } from '@/ui/services';
import { storyteller } from '../art/cat';
import { FULL_DAY_PRIZE } from '../content/tasks';
import { useTale } from './context';
import type { Go } from './ErrandButton';
import { ErrandRow } from './ErrandRow';
import { Prizes } from './Prizes';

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
          <ErrandRow key={task.id} errand={task} title={t(`tasks.${task.id}`)} onGo={onGo} />
        ))}
      </List>
    </Stack>
  );
}
