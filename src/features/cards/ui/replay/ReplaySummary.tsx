import { type ReactNode, useMemo } from 'react';
import { Button, Plaque, Popup, Stack } from '@/ui';
import { printReplay, type Replay } from '../../rules/replay/code';
import { type Playback, playBack } from '../../rules/replay/playback';
import type { Setup } from '../../rules/run/state';
import { useWords } from '../useWords';
import { CopyButton } from './CopyButton';
import { RunFacts } from './RunFacts';

export interface ReplayChoices {
  readonly onWatch: (playback: Playback) => void;
  readonly onTakeSeed: (setup: Setup) => void;
}

interface ReplaySummaryProps extends ReplayChoices {
  readonly replay: Replay;
  readonly onClose: () => void;
}

export function ReplaySummary({
  replay,
  onWatch,
  onTakeSeed,
  onClose,
}: ReplaySummaryProps): ReactNode {
  const { t } = useWords();
  const playback = useMemo(() => playBack(replay), [replay]);
  const buttons = (
    <>
      <Button onClick={() => onTakeSeed(replay.setup)}>{t('replay.takeSeed')}</Button>
      {playback && (
        <Button variant="primary" onClick={() => onWatch(playback)}>
          {t('replay.watch')}
        </Button>
      )}
    </>
  );
  return (
    <Popup title={t(`endings.${replay.result.ending}`)} onClose={onClose} footer={buttons}>
      <Stack>
        {!playback && <Plaque tone="gold">{t('replay.otherRules')}</Plaque>}
        <RunFacts setup={replay.setup} result={replay.result} />
        <CopyButton code={printReplay(replay)} />
      </Stack>
    </Popup>
  );
}
