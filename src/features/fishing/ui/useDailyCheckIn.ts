import { useEffect } from 'react';
import { useMoment } from '@/ui/services';
import { useFishing } from './context';

/** Checks the player in on arrival, and again if midnight finds them fishing. */
export function useDailyCheckIn(isGreeting: boolean): void {
  const { dispatch } = useFishing();
  const today = useMoment((moment) => moment.today);
  useEffect(() => void dispatch({ type: 'checkIn' }), [dispatch, today]);
  // News waits for the first menu, and a player who left from there would never hear of this.
  useEffect(() => {
    if (!isGreeting) dispatch({ type: 'claimOverdueQuests' });
  }, [dispatch, today, isGreeting]);
}
