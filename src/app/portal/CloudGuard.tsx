import { type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { isPlayable } from '@/core/save/status';
import type { CloudStatus, CloudSync } from '@/game/portal/cloudSync';
import { Button, Notice, Row } from '@/ui';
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

  const buttons = (
    <Row>
      {status.kind === 'conflict' && (
        <Button size="small" onClick={() => setClosed(undefined)}>
          {t('conflict.choose')}
        </Button>
      )}
      <Button size="small" onClick={() => setHidden(status)}>
        {t('cloud.hide')}
      </Button>
    </Row>
  );
  return (
    <Notice floating action={buttons}>
      {t(`cloud.${status.kind}`)}
    </Notice>
  );
}
