import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { deferred, Queued } from '@/ui';
import { unseenReports } from '../rules/reports';
import { useWorldState } from './context';
import { useFeedback } from './useFeedback';

const Ending = deferred(async () => (await import('./reports/Ending')).Ending);
const ReturnPopup = deferred(async () => (await import('./reports/ReturnPopup')).ReturnPopup);

/** All that the world has to tell, in town or on the map: the ending first, then each return. */
export function WorldNews(): ReactNode {
  const [report, ...waiting] = useWorldState(useShallow(unseenReports));
  const isEndingDue = useWorldState(({ castle }) => castle.isEndingDue);
  useFeedback();
  return (
    <>
      {isEndingDue && (
        <Queued>
          <Ending />
        </Queued>
      )}
      {report && (
        <Queued>
          <ReturnPopup key={report.id} report={report} waiting={waiting.length} />
        </Queued>
      )}
    </>
  );
}
