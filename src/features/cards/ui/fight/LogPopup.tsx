import type { ReactNode } from 'react';
import { EmptyNote, Popup, Stack } from '@/ui';
import { RULES_VERSION } from '../../content/balance';
import type { FightEvent } from '../../rules/fight/events';
import { decodeLog } from '../../rules/replay/log';
import { isFightEvent } from '../../rules/run/actions';
import { beginRun } from '../../rules/run/begin';
import { reduceRun } from '../../rules/run/reducer';
import type { Run } from '../../rules/run/state';
import { SpeedChoice } from '../run/SpeedChoice';
import { useTable } from '../run/table';
import { useWords } from '../useWords';
import { Chronicle } from './Chronicle';
import { logLine } from './logLine';

/** The save holds no events, so the fight's are found by playing the run's actions again. */
function historyOf({ setup, log }: Run): FightEvent[] | undefined {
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
    <Popup title={t('log.title')} tall onClose={onClose}>
      <Stack>
        <SpeedChoice />
        {lines.length > 0 ? <Chronicle lines={lines} /> : <EmptyNote>{t('log.empty')}</EmptyNote>}
      </Stack>
    </Popup>
  );
}
