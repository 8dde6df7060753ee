import type { Page } from '@playwright/test';
import { range } from '@/core/collections';
import type { Figure } from '../sim/report';
import { median } from '../sim/statistics';
import { frameScriptTimes } from './frameScripts';
import { startReeling } from './reeling';
import { commitsOf, longestTaskOf, MOST_DRAW_CALLS, takeFrames } from './probe';
import {
  inTurn,
  nameOf,
  type Route,
  ROUTES,
  type Site,
  runDate,
  stopDate,
  untilPainted,
  withPage,
} from './visit';

const SETTLE_MS = 3000;
const SPELL_MS = 2000;
/** The longest that news of a battle or a find stays on screen. */
const NEWS_MS = 6000;

const EMPTY_CANVAS = `<meta name="viewport" content="width=device-width"><body style="margin:0"><canvas></canvas><script>
  const canvas = Object.assign(document.querySelector('canvas'), { width: innerWidth, height: innerHeight });
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false, alpha: false });
  (function draw() { gl.clear(gl.COLOR_BUFFER_BIT); requestAnimationFrame(draw); })();
</script>`;

/** The frames a second that the browser delivers to the page. */
const frameRate = (page: Page): Promise<number> =>
  page.evaluate(async (duration) => {
    const start = await new Promise(requestAnimationFrame);
    let [frames, time] = [0, start];
    for (; time - start < duration; frames++) time = await new Promise(requestAnimationFrame);
    return (1000 * frames) / (time - start);
  }, SPELL_MS);

const usualRate = (page: Page, { runs }: Site): Promise<number> =>
  inTurn(range(runs), () => frameRate(page)).then(median);

const emptyCanvasRate = (site: Site): Promise<number> =>
  withPage(site.browser, {}, (page) =>
    page.setContent(EMPTY_CANVAS).then(() => usualRate(page, site)),
  );

async function open(page: Page, { url }: Site, route: Route): Promise<void> {
  await page.goto(`${url}#/${route}`);
  await untilPainted(page);
  await page.waitForTimeout(SETTLE_MS);
  const dialog = page.getByRole('dialog');
  while ((await dialog.count()) > 0) {
    await dialog
      .last()
      .getByRole('button', { name: /^Закрыть/ })
      .click();
    await page.waitForTimeout(1000);
  }
}

/** What happens in a spell, with the date stopped so that no timer's text has a reason to change. */
async function watchStill(page: Page): Promise<{ commits: number; frames: number }> {
  await stopDate(page);
  await page.waitForTimeout(NEWS_MS);
  const before = await commitsOf(page);
  await takeFrames(page);
  await page.waitForTimeout(SPELL_MS);
  return { commits: (await commitsOf(page)) - before, frames: (await takeFrames(page)).length };
}

/** The frames drawn in a spell while the page is hidden and the game's time runs. */
async function framesWhenHidden(page: Page): Promise<number> {
  await hide(page);
  await page.waitForTimeout(SPELL_MS);
  await takeFrames(page);
  await page.waitForTimeout(SPELL_MS);
  return (await takeFrames(page)).length;
}

/** A headless browser hides no page, so it is told that it is hidden. A real one also stops its frames. */
const hide = (page: Page): Promise<void> =>
  page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });

const percentile95 = (times: readonly number[]): number =>
  times.toSorted((one, other) => one - other)[Math.floor(0.95 * times.length)] ?? NaN;

/** The browser also beats between the pictures of ambient motion, and those cheap beats are left out. */
async function scriptTime(page: Page, { browser, runs }: Site): Promise<number> {
  await takeFrames(page);
  const beats = await frameScriptTimes(browser, page, () => page.waitForTimeout(runs * SPELL_MS));
  const { length: drawn } = await takeFrames(page);
  return percentile95(beats.toSorted((one, other) => other - one).slice(0, drawn));
}

async function measureScene(
  site: Site,
  route: Route,
): Promise<
  Record<
    | 'ratio'
    | 'drawn'
    | 'drawCalls'
    | 'scriptMs'
    | 'clockMs'
    | 'commits'
    | 'idleFrames'
    | 'longestTask',
    number
  >
> {
  const empty = await emptyCanvasRate(site);
  const atRest = await withPage(
    site.browser,
    { game: site.busy, reducedMotion: 'reduce' },
    (page) => open(page, site, route).then(() => watchStill(page)),
  );
  return withPage(site.browser, { game: site.busy }, async (page) => {
    await open(page, site, route);
    const longestTask = await longestTaskOf(page);
    if (route === 'fishing') await startReeling(page);
    await takeFrames(page);
    const ratio = (await usualRate(page, site)) / empty;
    const frames = await takeFrames(page);
    const scriptMs = await scriptTime(page, site);
    // A fight's words change with the fish's moves, and that is no animation.
    if (route === 'fishing') await page.reload().then(() => open(page, site, route));
    const { commits } = await watchStill(page);
    await runDate(page);
    return {
      ratio,
      longestTask,
      commits,
      drawn: (1000 * frames.length) / (site.runs * SPELL_MS),
      drawCalls: Math.max(...frames.map(({ drawCalls }) => drawCalls)),
      scriptMs,
      clockMs: percentile95(frames.map((frame) => frame.scriptMs)),
      idleFrames: atRest.frames + (await framesWhenHidden(page)),
    };
  });
}

/** Runs in the page: turns the wheel to and fro, so that every frame has the whole map to paint. */
function keepZooming(): void {
  let turn = 0;
  (function zoom() {
    const deltaY = Math.floor(turn++ / 20) % 2 ? -10 : 10;
    const at = { clientX: innerWidth / 2, clientY: innerHeight / 2 };
    const wheel = new WheelEvent('wheel', { ...at, deltaY, bubbles: true, cancelable: true });
    document.querySelector('[data-status] canvas')?.dispatchEvent(wheel);
    requestAnimationFrame(zoom);
  })();
}

/** Ambient motion keeps the frame rate up by skipping pictures. A moving map can skip none. */
async function zoomingRatio(site: Site): Promise<number> {
  const empty = await emptyCanvasRate(site);
  return withPage(site.browser, { game: site.busy }, async (page) => {
    await open(page, site, 'world');
    await page.evaluate(keepZooming);
    return (await usualRate(page, site)) / empty;
  });
}

export async function motionFigures(site: Site): Promise<Figure[]> {
  const scenes = await inTurn(ROUTES, async (route) => ({
    name: nameOf(route),
    ...(await measureScene(site, route)),
  }));
  const worst = (key: 'drawCalls' | 'commits' | 'idleFrames'): number =>
    Math.max(...scenes.map((scene) => scene[key]));
  return [
    {
      name: 'Draw calls a frame, any scene',
      value: worst('drawCalls'),
      least: 1,
      most: MOST_DRAW_CALLS,
    },
    { name: 'React commits while a scene only animates', value: worst('commits'), most: 0 },
    {
      name: 'Frames drawn when hidden, or at rest with reduced motion',
      value: worst('idleFrames'),
      most: 0,
    },
    ...scenes.map(({ name, longestTask }) => ({
      name: `Longest task after the first paint, busy ${name}, ms`,
      value: longestTask,
      most: 200,
    })),
    ...scenes.map(({ name, scriptMs }) => ({
      name: `Script a frame, 95th percentile, ${name}, ms`,
      value: scriptMs,
      most: 3,
    })),
    ...scenes.map(({ name, clockMs }) => ({
      name: `The same by the clock, ${name}, ms`,
      value: clockMs,
    })),
    ...scenes.map(({ name, ratio }) => ({
      name: `Frame rate against an empty canvas, ${name}`,
      value: ratio,
      least: 0.75,
    })),
    { name: 'The same while the world map is zoomed', value: await zoomingRatio(site) },
    ...scenes.map(({ name, drawn }) => ({
      name: `Pictures drawn a second, ${name}`,
      value: drawn,
    })),
  ];
}
