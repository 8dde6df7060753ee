import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { inspectSave } from '@/game/saves/inspectSave';
import { Button, Notice, useFormat } from '@/ui';
import { TroublePage } from '../crash/TroublePage';
import { useGame } from '../visit';
import { ExportButton } from './ExportButton';
import { useSectionNames } from './useSectionNames';

interface DamagedSaveProps {
  readonly text: string;
  readonly lost: readonly string[];
}

export function DamagedSave({ text, lost }: DamagedSaveProps): ReactNode {
  const { t } = useTranslation('app');
  const format = useFormat();
  const { save } = useGame();
  const parts = useSectionNames()(lost);
  const [backup] = useState(() => save.backups().find((each) => inspectSave(each.text).ok));
  const [hasNoRoom, setHasNoRoom] = useState(false);
  const isAllLost = lost.length === 0;

  return (
    <TroublePage
      title={t('save.damaged.title')}
      actions={
        <>
          {backup && (
            <Button
              variant="primary"
              onClick={() => setHasNoRoom(!save.replace(backup.text, 'restore').ok)}
            >
              {t('save.damaged.restore')}
            </Button>
          )}
          <Button
            variant={backup ? 'secondary' : 'primary'}
            onClick={() => setHasNoRoom(!save.setAside())}
          >
            {t(isAllLost ? 'save.damaged.startOver' : 'save.damaged.goOn')}
          </Button>
          <ExportButton unread={text} />
        </>
      }
    >
      <p>{isAllLost ? t('save.damaged.whole') : t('save.damaged.partly', { parts })}</p>
      {backup && <p>{t('save.damaged.backup', { date: format.date(backup.at) })}</p>}
      <p>{t('save.damaged.kept')}</p>
      {hasNoRoom && <Notice tone="red">{t('save.damaged.noRoom')}</Notice>}
    </TroublePage>
  );
}
