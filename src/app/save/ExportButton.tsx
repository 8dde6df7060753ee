import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { downloadText } from '@/platform/download';
import { Button } from '@/ui';
import { useGame } from '../visit';

interface ExportButtonProps {
  /** A save that could not be read, to download just as it was found. */
  readonly unread?: string;
  readonly size?: 'small' | 'medium';
}

export function ExportButton({ unread, size }: ExportButtonProps): ReactNode {
  const { t } = useTranslation('app');
  const { save } = useGame();

  function download(): void {
    const date = new Date().toISOString().slice(0, 'yyyy-mm-dd'.length);
    downloadText(`thrice-nine-${date}.json`, unread ?? save.print());
  }

  return (
    <Button variant="secondary" size={size} onClick={download}>
      {t('save.export')}
    </Button>
  );
}
