import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '@/ui';
import { useGame } from '../visit';
import { downloadSave } from './downloadSave';

interface ExportButtonProps {
  /** A save that could not be read, to download just as it was found. */
  readonly unread?: string;
  readonly size?: 'small' | 'medium';
}

export function ExportButton({ unread, size }: ExportButtonProps): ReactNode {
  const { t } = useTranslation('app');
  const { save } = useGame();

  const download = (): void => downloadSave(unread ?? save.printSound(), Date.now());

  return (
    <Button variant="secondary" size={size} onClick={download}>
      {t('save.export')}
    </Button>
  );
}
