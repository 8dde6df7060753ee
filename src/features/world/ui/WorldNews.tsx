import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { Queued } from '@/ui';
import { unseenReports } from '../rules/reports';
import { useWorldState } from './context';
import { Ending } from './reports/Ending';
import { ReturnPopup } from './reports/ReturnPopup';
import { useFeedback } from './useFeedback';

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
