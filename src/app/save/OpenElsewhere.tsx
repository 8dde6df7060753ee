import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '@/ui';
import { TroublePage } from '../crash/TroublePage';
import { ExportButton } from './ExportButton';
import { reopen } from './reopen';

export function OpenElsewhere({ hasUnsavedPlay }: { readonly hasUnsavedPlay: boolean }): ReactNode {
  const { t } = useTranslation('app');
  return (
    <TroublePage
      title={t('save.elsewhere.title')}
      actions={
        <>
          {hasUnsavedPlay && <ExportButton />}
          <Button variant="primary" onClick={() => reopen('takeOver')}>
            {t('save.elsewhere.playHere')}
          </Button>
        </>
      }
    >
      <p>{t('save.elsewhere.text')}</p>
      {hasUnsavedPlay && <p>{t('save.elsewhere.unsaved')}</p>}
    </TroublePage>
  );
}
