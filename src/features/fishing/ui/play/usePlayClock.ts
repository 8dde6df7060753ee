import { useEffect } from 'react';
import { useCast, useFishing } from '../context';

/** A longer gap is the device stalling. It is cut short, so that it can't cost the fish. */
const LONGEST_FRAME = 200;
/** With the line in, only the sun moves. */
const IDLE_TICK = 100;

/** Feeds real time to the cast while the player is at the rod. */
export function usePlayClock(isPlaying: boolean): void {
  const { angler } = useFishing();
  const isIdle = useCast(({ phase }) => phase === 'idle');

  useEffect(() => {
    if (!isPlaying) return undefined;
    let last = performance.now();
    function tick(): void {
      const now = performance.now();
      angler.advance(Math.min(LONGEST_FRAME, now - last));
      last = now;
    }
    if (isIdle) {
      const timer = setInterval(tick, IDLE_TICK);
      return () => clearInterval(timer);
    }
    let frame = requestAnimationFrame(function onFrame() {
      frame = requestAnimationFrame(onFrame);
      tick();
    });
    return () => cancelAnimationFrame(frame);
  }, [angler, isPlaying, isIdle]);
}
