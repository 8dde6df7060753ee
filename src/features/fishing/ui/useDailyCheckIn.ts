import { useEffect } from 'react';
import { useMoment } from '@/ui/services';
import { useFishing } from './context';

/** Checks the player in on arrival, and again if midnight finds them fishing. */
export function useDailyCheckIn(): void {
  const { dispatch } = useFishing();
  const today = useMoment((moment) => moment.today);
  useEffect(() => void dispatch({ type: 'checkIn' }), [dispatch, today]);
}
