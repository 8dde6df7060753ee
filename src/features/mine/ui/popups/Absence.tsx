import { type ReactNode, useEffect, useState } from 'react';
import { MINUTE } from '@/core/time/units';
import { Queued } from '@/ui';
import { useServices } from '@/ui/services';
import { isNewlyComplete } from '../../rules/queries/progress';
import { useMine, useMineState } from '../context';
import { ArenasPopup } from './ArenasPopup';
import { AwayPopup, AwayWork } from './AwayPopup';

/** After a glance at another screen, the drops on the ground tell enough. */
const SHORTEST_REPORTED = 2 * MINUTE;

/** Mounted when jobs have finished unseen. Reports them, unless the player was hardly away. */
export function Absence(): ReactNode {
  const mine = useMine();
  const { moment } = useServices();
  const [returnedAt] = useState(moment.getState().now);
  const duration = returnedAt - useMineState((state) => state.sinceLook.at);
  const season = useMineState((state) => state.season);
  const isBrief = duration < SHORTEST_REPORTED;

  useEffect(() => {
    if (isBrief) mine.dispatch({ type: 'look' });
  }, [mine, isBrief]);

  const look = (): void => void mine.dispatch({ type: 'look' });
  function stay(): void {
    mine.dispatch({ type: 'stay' });
    look();
  }

  if (isBrief) return null;
  return (
    <Queued>
      {season && isNewlyComplete(season) ? (
        <ArenasPopup season={season} onMovedOn={look} onClose={stay}>
          <AwayWork duration={duration} />
        </ArenasPopup>
      ) : (
        <AwayPopup duration={duration} />
      )}
    </Queued>
  );
}
