import { useEffect, useRef } from 'react';
import { sounds } from '@/ui';
import { useSound } from '@/ui/services';

/** Rings when a reward becomes ready, but not for one that was waiting already. */
export function useChime(isReady: boolean): void {
  const play = useSound();
  const wasReady = useRef(isReady);
  useEffect(() => {
    if (isReady && !wasReady.current) play(sounds.coin);
    wasReady.current = isReady;
  }, [isReady, play]);
}
