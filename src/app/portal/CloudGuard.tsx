import { type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { isPlayable } from '@/core/save/saveFile';
import type { CloudStatus, CloudSync } from '@/game/portal/cloudSync';
import { Button, Notice } from '@/ui';
import { useGame } from '../visit';
import { ConflictPopup } from './ConflictPopup';

/** Says when the cloud lacks the latest save, and asks which game to keep when there are two. */
export function CloudGuard({ sync }: { readonly sync: CloudSync }): ReactNode {
  const { t } = useTranslation('portal');
  const status = useStore(sync.status);
  const isPlaying = useStore(useGame().save.status, isPlayable);
  const [closed, setClosed] = useState<CloudStatus>();
  const [hidden, setHidden] = useState<CloudStatus>();
  if (!isPlaying || status.kind === 'syncing' || status === hidden) return null;

  if (status.kind === 'conflict' && status !== closed) {
    return (
      <Suspense>
        <ConflictPopup conflict={status} onClose={() => setClosed(status)} />
      </Suspense>
    );
  }

  const choose = (
    <Button size="small" onClick={() => setClosed(undefined)}>
      {t('conflict.choose')}
    </Button>
  );
  return (
    <Notice
      floating
      action={status.kind === 'conflict' ? choose : undefined}
      onClose={() => setHidden(status)}
    >
      {t(`cloud.${status.kind}`)}
    </Notice>
  );
}
