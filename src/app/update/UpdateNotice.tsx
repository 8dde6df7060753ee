import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Button, Notice } from '@/ui';
import { useGame } from '../visit';

interface UpdateNoticeProps {
  readonly onReload: () => void;
  readonly onClose: () => void;
}

/** A reload would lose a game that isn't being saved, so the offer waits until it is. */
export function UpdateNotice({ onReload, onClose }: UpdateNoticeProps): ReactNode {
  const { t } = useTranslation('app');
  const { save } = useGame();
  const saved = useStore(save.status, ({ kind }) => kind === 'saved');

  function update(): void {
    save.write();
    if (save.status.getState().kind === 'saved') onReload();
  }

  const button = (
    <Button size="small" variant="primary" onClick={update}>
      {t('update.accept')}
    </Button>
  );

  return (
    saved && (
      <Notice floating action={button} onClose={onClose}>
        {t('update.ready')}
      </Notice>
    )
  );
}
