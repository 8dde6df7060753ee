import { type ReactNode, useEffect, useState } from 'react';
import { MINUTE } from '@/core/time/units';
import { Queued } from '@/ui';
import { useServices } from '@/ui/services';
import { useMine, useMineState } from '../context';
import { AwayPopup } from './AwayPopup';

/** After a glance at another screen, the drops on the ground tell enough. */
const SHORTEST_REPORTED = 2 * MINUTE;

/** Mounted when jobs have finished unseen. Reports them, unless the player was hardly away. */
export function Absence(): ReactNode {
  const mine = useMine();
  const { moment } = useServices();
  const [returnedAt] = useState(moment.getState().now);
  const duration = returnedAt - useMineState((state) => state.sinceLook.at);
  const isBrief = duration < SHORTEST_REPORTED;

  useEffect(() => {
    if (isBrief) mine.dispatch({ type: 'look' });
  }, [mine, isBrief]);

  if (isBrief) return null;
  return (
    <Queued>
      <AwayPopup duration={duration} />
    </Queued>
  );
}
