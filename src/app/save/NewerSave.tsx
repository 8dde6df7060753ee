import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '@/ui';
import { TroublePage } from '../crash/TroublePage';
import { ExportButton } from './ExportButton';

export function NewerSave({ text }: { readonly text: string }): ReactNode {
  const { t } = useTranslation('app');
  return (
    <TroublePage
      title={t('save.newer.title')}
      actions={
        <>
          <ExportButton unread={text} />
          <Button variant="primary" onClick={() => location.reload()}>
            {t('save.newer.reload')}
          </Button>
        </>
      }
    >
      <p>{t('save.newer.text')}</p>
    </TroublePage>
  );
}
