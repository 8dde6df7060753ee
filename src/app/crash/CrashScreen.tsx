import type { ReactNode } from 'react';
import type { FallbackProps } from 'react-error-boundary';
import { useTranslation } from 'react-i18next';
import { Button } from '@/ui';
import { goTo } from '../paths';
import { ExportButton } from '../save/ExportButton';
import { useGame } from '../visit';
import { TroublePage } from './TroublePage';

export function CrashScreen({ resetErrorBoundary }: FallbackProps): ReactNode {
  const { t } = useTranslation('app');
  const { save } = useGame();

  function backToTown(): void {
    goTo('town');
    // Only a reload fetches again a script that failed to load, but it would lose an unsaved game.
    if (save.status.getState().kind === 'saved') location.reload();
    else resetErrorBoundary();
  }

  return (
    <TroublePage
      title={t('crash.title')}
      actions={
        <>
          <ExportButton />
          <Button variant="primary" onClick={backToTown}>
            {t('toTown')}
          </Button>
        </>
      }
    >
      <p>{t('crash.text')}</p>
    </TroublePage>
  );
}
