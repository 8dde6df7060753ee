import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import saveArrow from '~icons/game-icons/save-arrow';
import type { Backup } from '@/core/save/backups';
import { inspectSave, type SoundSave } from '@/game/saves/inspectSave';
import { Button, EmptyNote, Icon, List, ListRow, Row, Stack, useFormat, useToast } from '@/ui';
import { downloadSave } from '../save/downloadSave';
import { useRefusalText } from '../save/useRefusalText';
import { useGame } from '../visit';
import { ConfirmReplacing } from './ConfirmReplacing';

export function BackupList(): ReactNode {
  const { t } = useTranslation('save');
  const format = useFormat();
  const toast = useToast();
  const wordRefusal = useRefusalText();
  const backups = useGame().save.backups();
  const [chosen, setChosen] = useState<SoundSave>();

  function choose({ text }: Backup): void {
    const result = inspectSave(text);
    if (result.ok) setChosen(result.value);
    else toast(wordRefusal(result.refusal), { tone: 'red' });
  }

  const actionsFor = (backup: Backup): ReactNode => (
    <Row>
      {backup.reason !== 'damaged' && (
        <Button size="small" onClick={() => choose(backup)}>
          {t('backups.restore')}
        </Button>
      )}
      <Button
        size="small"
        aria-label={t('backups.download')}
        icon={<Icon shape={saveArrow} />}
        onClick={() => downloadSave(backup.text, backup.at)}
      />
    </Row>
  );

  if (backups.length === 0) return <EmptyNote>{t('backups.none')}</EmptyNote>;
  return (
    <Stack>
      <p>{t('backups.about')}</p>
      <List>
        {backups.map((backup) => (
          <ListRow
            key={backup.slot}
            title={format.date(backup.at)}
            note={t(`backups.reasons.${backup.reason}`)}
            action={actionsFor(backup)}
          />
        ))}
      </List>
      {chosen && (
        <ConfirmReplacing occasion="restore" other={chosen} onClose={() => setChosen(undefined)} />
      )}
    </Stack>
  );
}
