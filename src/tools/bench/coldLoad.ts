import type { Page } from '@playwright/test';
import { range } from '@/core/collections';
import type { Figure } from '../sim/report';
import { median } from '../sim/statistics';
import { longestTaskOf } from './probe';
import { inTurn, type Site, withPage } from './visit';

const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

type Load = Record<'usable' | 'playable' | 'painted' | 'longestTask', number>;

/** Runs in the page from its start. Usable is when the way to the mine can be pressed. */
const watchLoad = (): Promise<Omit<Load, 'longestTask'>> =>
  new Promise((resolve) => {
    const load = { usable: NaN, playable: NaN, painted: NaN };
    new MutationObserver((_, observer) => {
      if (document.querySelector('a[href="#/mine"]')) load.usable ||= performance.now();
      if (document.querySelector('[data-status]')) load.playable ||= performance.now();
      if (!document.querySelector('[data-status=ready] canvas')) return;
      load.painted = performance.now();
      observer.disconnect();
      setTimeout(resolve, 2000, load);
    }).observe(document, { attributes: true, childList: true, subtree: true });
  });

async function loadSlowly(page: Page, url: string): Promise<Load> {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_LINE);
  await page.goto(url, { waitUntil: 'commit' });
  return { ...(await page.evaluate(watchLoad)), longestTask: await longestTaskOf(page) };
}

export async function coldLoadFigures({ browser, url, runs }: Site): Promise<Figure[]> {
  const loads = await inTurn(range(runs), () =>
    withPage(browser, {}, (page) => loadSlowly(page, url)),
  );
  const usual = (key: keyof Load): number => Math.round(median(loads.map((load) => load[key])));
  return [
    { name: 'Cold load at 1.6 Mbit/s and 150 ms, usable, ms', value: usual('usable'), most: 2000 },
    { name: "Cold load, the town's own buttons, ms", value: usual('playable') },
    { name: 'Cold load, painted, ms', value: usual('painted'), most: 4000 },
    {
      name: 'Longest task after the first paint, new game, ms',
      value: usual('longestTask'),
      most: 200,
    },
  ];
}
