import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '@/ui';
import { TroublePage } from '../crash/TroublePage';

export function OpenElsewhere(): ReactNode {
  const { t } = useTranslation('app');
  return (
    <TroublePage
      title={t('save.elsewhere.title')}
      actions={
        <Button variant="primary" onClick={() => location.reload()}>
          {t('save.elsewhere.playHere')}
        </Button>
      }
    >
      <p>{t('save.elsewhere.text')}</p>
    </TroublePage>
  );
}
