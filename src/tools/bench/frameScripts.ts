import type { Browser, Page } from '@playwright/test';
import { sum } from '@/core/collections';

interface TraceEvent {
  readonly name: string;
  readonly tid: number;
  /** Microseconds: the start and the length by the clock, and the length on the processor. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

const CATEGORIES = ['devtools.timeline', 'toplevel'];

/**
 * The processor time, in milliseconds, of the scripts of each frame during `work`. The clock would
 * also count the time for which software WebGL took the core away.
 */
export async function frameScriptTimes(
  browser: Browser,
  page: Page,
  work: () => Promise<unknown>,
): Promise<number[]> {
  await browser.startTracing(page, { categories: CATEGORIES });
  await work();
  const trace = (await browser.stopTracing()).toString();
  const { traceEvents } = JSON.parse(trace) as { traceEvents: TraceEvent[] };
  const callbacks = traceEvents.filter(({ name }) => name === 'FireAnimationFrame');
  return traceEvents
    .filter(({ name, tid }) => name.endsWith('RunTask') && tid === callbacks[0]?.tid)
    .map(({ ts: start, dur = 0 }) => callbacks.filter(({ ts }) => ts >= start && ts < start + dur))
    .filter((inFrame) => inFrame.length > 0)
    .map((inFrame) => sum(inFrame.map(({ tdur = 0 }) => tdur)) / 1000);
}
