import type { ReactNode } from 'react';
import { EmptyNote, Popup, Stack } from '@/ui';
import type { FightEvent } from '../../rules/fight/events';
import { historyOf } from '../../rules/replay/history';
import { SpeedChoice } from '../run/SpeedChoice';
import { useTable } from '../run/table';
import { useWords } from '../useWords';
import { Chronicle } from './Chronicle';
import { logLine } from './logLine';

const DEEDS: readonly FightEvent['type'][] = ['cardPlayed', 'cardLanded', 'enemyActed', 'waited'];

interface LogPopupProps {
  readonly seen: readonly FightEvent[];
  readonly onClose: () => void;
}

export function LogPopup({ seen, onClose }: LogPopupProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const { run } = useTable();
  const history = historyOf(run) ?? seen;
  const lines = history
    .toSorted((one, other) => other.second - one.second)
    .flatMap((event) => {
      const text = logLine(words, event);
      const time = t('seconds', { seconds: event.second });
      return text ? [{ time, text, isStressed: DEEDS.includes(event.type) }] : [];
    });

  return (
    <Popup title={t('log.title')} tall={lines.length > 0} onClose={onClose}>
      <Stack>
        <SpeedChoice />
        {lines.length > 0 ? <Chronicle lines={lines} /> : <EmptyNote>{t('log.empty')}</EmptyNote>}
      </Stack>
    </Popup>
  );
}
