import { useEffect, useState } from 'react';
import { SECOND } from '@/core/time/units';
import { type Frame, usePacer } from '@/stage/scene';
import { useReducedMotion, useServices } from '@/ui/services';

type MarchClock = (frame: Frame) => number;

/** Game time comes in ticks. This runs on between them, but not far if they stop. */
function createMarchClock(): MarchClock {
  let tick = { now: 0, seconds: 0 };
  return ({ now, seconds }) => {
    if (now !== tick.now) tick = { now, seconds };
    return now + Math.min(1, seconds - tick.seconds) * SECOND;
  };
}

/** With reduced motion no frames come by themselves, so a march asks for one each second of game time. */
export function useMarchClock(isAnyoneWalking: boolean): MarchClock {
  const { redraw } = usePacer();
  const reducedMotion = useReducedMotion();
  const { moment } = useServices();
  const [clock] = useState(createMarchClock);
  useEffect(() => {
    if (!reducedMotion || !isAnyoneWalking) return undefined;
    return moment.subscribe(({ now }, before) => {
      if (Math.floor(now / SECOND) !== Math.floor(before.now / SECOND)) redraw();
    });
  }, [reducedMotion, isAnyoneWalking, moment, redraw]);
  return clock;
}
