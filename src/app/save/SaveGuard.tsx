import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Loading, Notice } from '@/ui';
import { useGame } from '../visit';
import { DamagedSave } from './DamagedSave';
import { ExportButton } from './ExportButton';
import { NewerSave } from './NewerSave';
import { OpenElsewhere } from './OpenElsewhere';
import { useArrivalNews } from './useArrivalNews';

/** Shows the game only over a save that may be written, and says so whenever a write fails. */
export function SaveGuard({ children }: { readonly children: ReactNode }): ReactNode {
  const { t } = useTranslation('app');
  const status = useStore(useGame().save.status);
  useArrivalNews();
  if (status.kind === 'damaged') return <DamagedSave text={status.text} lost={status.lost} />;
  if (status.kind === 'newer') return <NewerSave text={status.text} />;
  if (status.kind === 'elsewhere') return <OpenElsewhere hasUnsavedPlay={status.hasUnsavedPlay} />;
  if (status.kind === 'replaced') return <Loading />;
  return (
    <>
      {children}
      {status.kind !== 'saved' && (
        <Notice floating tone="red" action={<ExportButton size="small" />}>
          {t(`save.${status.kind}`)}
        </Notice>
      )}
    </>
  );
}
