import { useEffect, useState } from 'react';
import { useReducedMotion } from './services';

/**
 * Whether it is time for what moves onto a new screen, such as dealt cards: the screen's first
 * frame has been shown. Mounted with the screen, it would hold that frame back and spend much of
 * its motion unseen. With reduced motion it is there from the start.
 */
export function useEntrance(): boolean {
  const still = useReducedMotion();
  const [isDue, setDue] = useState(still);
  useEffect(() => {
    let timer: number | undefined;
    const frame = requestAnimationFrame(() => {
      timer = window.setTimeout(() => setDue(true));
    });
    return () => {
      cancelAnimationFrame(frame);
      window.clearTimeout(timer);
    };
  }, []);
  return isDue;
}
