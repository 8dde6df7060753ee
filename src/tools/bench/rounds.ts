import type { Page } from '@playwright/test';
import { range } from '@/core/collections';
import type { Figure } from '../sim/report';
import { median } from '../sim/statistics';
import { heapOf } from './heap';
import {
  inTurn,
  nameOf,
  type Route,
  ROUTES,
  type Site,
  stopDate,
  untilPainted,
  withPage,
} from './visit';

const FEW_ROUNDS = 5;
const MANY_ROUNDS = 50;
/** A player looks at a screen before leaving it, and the game tidies up meanwhile. */
const LOOK_MS = 150;

/** Milliseconds from a change of address to the new screen's first picture. */
const changeScreen = (page: Page, route: Route): Promise<number> =>
  page.evaluate(
    (hash) =>
      new Promise<number>((resolve) => {
        const old = document.querySelector('[data-status]');
        const start = performance.now();
        const observer = new MutationObserver(() => {
          const playfield = document.querySelector('[data-status=ready]');
          if (!playfield || playfield === old || window.probe.frames.length === 0) return;
          observer.disconnect();
          resolve(performance.now() - start);
        });
        observer.observe(document, { attributes: true, childList: true, subtree: true });
        window.probe.frames.length = 0;
        location.hash = hash;
      }),
    `/${route}`,
  );

const playRounds = (page: Page, count: number): Promise<number[][]> =>
  inTurn(range(count), () =>
    inTurn(ROUTES, (route) => page.waitForTimeout(LOOK_MS).then(() => changeScreen(page, route))),
  );

type Holding = 'heap' | 'code' | 'textures' | 'buffers';

async function holdings(page: Page): Promise<Record<Holding, number>> {
  await page.waitForTimeout(1000);
  const { textures, buffers } = await page.evaluate(() => window.probe);
  return { ...(await heapOf(page)), textures, buffers };
}

const withBusyPage = <Value>(
  { browser, url, busy }: Site,
  work: (page: Page) => Promise<Value>,
): Promise<Value> =>
  withPage(browser, { game: busy }, async (page) => {
    await page.goto(`${url}#/${ROUTES.at(-1)}`);
    await untilPainted(page);
    // Or the kingdom would grow meanwhile, and its new reports and pictures would pass for a leak.
    await stopDate(page);
    return work(page);
  });

async function changeFigures(site: Site): Promise<Figure[]> {
  const visits = await inTurn(range(site.runs), () =>
    withBusyPage(site, (page) => playRounds(page, FEW_ROUNDS)),
  );
  const again = visits.flatMap((rounds) => rounds.slice(1));
  return ROUTES.map((route, index) => ({
    name: `Changing to the ${nameOf(route)} screen again, ms`,
    value: median(again.map((round) => round[index] ?? NaN)),
    most: 100,
  }));
}

async function growthFigures(page: Page): Promise<Figure[]> {
  await playRounds(page, FEW_ROUNDS);
  const few = await holdings(page);
  await playRounds(page, MANY_ROUNDS - FEW_ROUNDS);
  const many = await holdings(page);
  return [
    ...(['heap', 'textures', 'buffers'] as const).map((kind) => ({
      name: `After 50 rounds against 5, ${kind}`,
      value: many[kind] / few[kind],
      most: 1.1,
    })),
    { name: 'Growth of the heap in those rounds, kB', value: (many.heap - few.heap) / 1000 },
    { name: 'Compiled code in that growth, kB', value: (many.code - few.code) / 1000 },
  ];
}

export const roundFigures = async (site: Site): Promise<Figure[]> => [
  ...(await changeFigures(site)),
  ...(await withBusyPage(site, growthFigures)),
];
