import type { Runtime } from '@/core/runtime/runtime';

/** Acts first in the opening catch-up: nothing may act before every feature is built and linked. */
export function onceLoaded(runtime: Runtime, act: () => void): void {
  let dueAt = runtime.now();
  runtime.addTimer({
    nextDue: () => dueAt,
    advance: () => {
      dueAt = Infinity;
      act();
    },
  });
}
