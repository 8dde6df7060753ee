import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Notice } from '@/ui';
import { TroublePage } from '../crash/TroublePage';
import { useGame } from '../visit';
import { ExportButton } from './ExportButton';

interface DamagedSaveProps {
  readonly text: string;
  readonly lost: readonly string[];
}

export function DamagedSave({ text, lost }: DamagedSaveProps): ReactNode {
  const { t } = useTranslation('app');
  const { save } = useGame();
  const [hasNoRoom, setHasNoRoom] = useState(false);
  const isAllLost = lost.length === 0;
  const parts = lost.map((name) => t(`save.sections.${name}`, { defaultValue: name })).join(', ');

  return (
    <TroublePage
      title={t('save.damaged.title')}
      actions={
        <>
          <ExportButton unread={text} />
          <Button variant="primary" onClick={() => setHasNoRoom(!save.setAside())}>
            {t(isAllLost ? 'save.damaged.startOver' : 'save.damaged.goOn')}
          </Button>
        </>
      }
    >
      <p>{isAllLost ? t('save.damaged.whole') : t('save.damaged.partly', { parts })}</p>
      <p>{t('save.damaged.kept')}</p>
      {hasNoRoom && <Notice tone="red">{t('save.damaged.noRoom')}</Notice>}
    </TroublePage>
  );
}
