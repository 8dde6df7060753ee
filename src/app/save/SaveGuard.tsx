import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Loading } from '@/ui';
import { useGame } from '../visit';
import { DamagedSave } from './DamagedSave';
import { NewerSave } from './NewerSave';
import { OpenElsewhere } from './OpenElsewhere';
import { UnsavedNotice } from './UnsavedNotice';
import { useArrivalNews } from './useArrivalNews';

/** Shows the game only over a save that may be written, and says so whenever a write fails. */
export function SaveGuard({ children }: { readonly children: ReactNode }): ReactNode {
  const status = useStore(useGame().save.status);
  useArrivalNews();
  if (status.kind === 'damaged') return <DamagedSave text={status.text} lost={status.lost} />;
  if (status.kind === 'newer') return <NewerSave text={status.text} />;
  if (status.kind === 'elsewhere') return <OpenElsewhere hasUnsavedPlay={status.hasUnsavedPlay} />;
  if (status.kind === 'replaced') return <Loading />;
  return (
    <UnsavedNotice cause={status.kind === 'saved' ? undefined : status.kind}>
      {children}
    </UnsavedNotice>
  );
}
