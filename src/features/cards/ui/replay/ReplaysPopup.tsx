import { type ReactNode, useState } from 'react';
import { Button, EmptyNote, List, ListRow, Picture, Popup, Stack, TextField } from '@/ui';
import { portraitOf } from '../../art/figures';
import { readReplay, type Replay, type ReplayRefusal } from '../../rules/replay/code';
import { heroOf } from '../../rules/run/state';
import { useCardsState } from '../context';
import { useRunWords } from '../useRunWords';
import { useWords } from '../useWords';
import { type ReplayChoices, ReplaySummary } from './ReplaySummary';

export function ReplaysPopup({
  onClose,
  ...choices
}: ReplayChoices & { readonly onClose: () => void }): ReactNode {
  const { t } = useWords();
  const { reached } = useRunWords();
  const kept = useCardsState((state) => state.replays)
    .map(readReplay)
    .flatMap((result) => (result.ok ? [result.value] : []));
  const [pasted, setPasted] = useState('');
  const [fault, setFault] = useState<ReplayRefusal>();
  const [opened, open] = useState<Replay>();

  function read(): void {
    const result = readReplay(pasted);
    setFault(result.ok ? undefined : result.refusal);
    if (result.ok) open(result.value);
  }

  if (opened) return <ReplaySummary replay={opened} onClose={() => open(undefined)} {...choices} />;

  return (
    <Popup title={t('replay.title')} onClose={onClose}>
      <Stack>
        {kept.length === 0 && <EmptyNote>{t('replay.none')}</EmptyNote>}
        <List>
          {kept.map((replay, index) => (
            <ListRow
              key={index}
              picture={<Picture drawing={portraitOf(heroOf(replay))} />}
              title={t(`endings.${replay.result.ending}`)}
              note={reached(replay.result, replay.result.row)}
              action={
                <Button size="small" onClick={() => open(replay)}>
                  {t('replay.open')}
                </Button>
              }
            />
          ))}
        </List>
        <TextField
          rows={3}
          label={t('replay.code')}
          value={pasted}
          onChange={setPasted}
          error={fault && t(`replay.faults.${fault.code}`)}
        />
        <Button variant="gold" onClick={read}>
          {t('replay.read')}
        </Button>
      </Stack>
    </Popup>
  );
}
