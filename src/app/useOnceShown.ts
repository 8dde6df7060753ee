import { useEffect, useState } from 'react';
import { useArePopupsHeld } from '@/ui';

/**
 * A fight is won in the rules before its last blow is shown. While `mayBeEarly`, the last value
 * stands until the screen has caught up. The value must keep its identity between renders.
 */
export function useOnceShown<Value>(value: Value, mayBeEarly: boolean): Value {
  const isEarly = useArePopupsHeld() && mayBeEarly;
  const [shown, setShown] = useState(value);
  useEffect(() => {
    if (isEarly) return undefined;
    // The playback that starts with the same action takes its hold one render later.
    const timer = setTimeout(setShown, 0, value);
    return () => clearTimeout(timer);
  }, [isEarly, value]);
  return mayBeEarly ? shown : value;
}
