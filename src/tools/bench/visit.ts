import type { Browser, BrowserContext, BrowserContextOptions, Page } from '@playwright/test';
import { SAVE_KEY } from '@/core/save/saveFile';
import type { Sandbox } from '@/game/sandbox';
import { addProbe } from './probe';

export const ROUTES = ['', 'mine', 'world', 'cards', 'fishing'] as const;

export type Route = (typeof ROUTES)[number];

export const nameOf = (route: Route): string => route || 'town';

export interface Site {
  readonly browser: Browser;
  readonly url: string;
  readonly runs: number;
  /** The game that every screen is shown busy in. */
  readonly busy: Sandbox;
}

/** Russian, because its text and its fonts are the larger. */
const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  locale: 'ru-RU',
  serviceWorkers: 'block',
};

export const untilPainted = (page: Page): Promise<void> =>
  page.locator('[data-status=ready] canvas').waitFor({ timeout: 120_000 });

/** Playwright's own clock would also take over the frames and the timings that are being measured. */
function startAt([key, save, now]: readonly [string, string, number]): void {
  if (location.protocol === 'about:') return;
  localStorage.setItem(key, save);
  const realNow = Date.now.bind(Date);
  const shift = now - realNow();
  Date.now = () => realNow() + shift;
}

export const holdGame = (context: BrowserContext, { game, clock }: Sandbox): Promise<unknown> =>
  context.addInitScript(startAt, [SAVE_KEY, game.save.print(), clock.now()] as const);

export const stopDate = (page: Page): Promise<void> =>
  page.evaluate(() => {
    const now = Date.now();
    Date.now = () => now;
  });

/** Lets a stopped date go on from where it stands. */
export const runDate = (page: Page): Promise<void> =>
  page.evaluate(() => {
    const shift = Date.now() - performance.now();
    Date.now = () => Math.round(shift + performance.now());
  });

/** A blank page with an empty cache, holding `game` if one is given. */
export async function withPage<Value>(
  browser: Browser,
  { game: sandbox, ...options }: BrowserContextOptions & { readonly game?: Sandbox },
  work: (page: Page) => Promise<Value>,
): Promise<Value> {
  const context = await browser.newContext({ ...PHONE, ...options });
  try {
    await addProbe(context);
    if (sandbox) await holdGame(context, sandbox);
    return await work(await context.newPage());
  } finally {
    await context.close();
  }
}

/** One at a time, since measurements that overlap spoil each other. */
export async function inTurn<Item, Value>(
  items: readonly Item[],
  measure: (item: Item) => Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = [];
  for (const item of items) values.push(await measure(item));
  return values;
}
