import type { Browser, Page } from '@playwright/test';
import { withBrowser } from '../browser/launch';
import { reportFaults } from '../gallery/report';
import { openStories, playStory } from '../gallery/stories';
import { withGallery } from '../gallery/withGallery';
import { runCommand } from '../runCommand';
import { createInspector, type Inspect } from './inspector';
import { readRequest, type Request, USAGE } from './request';

/** Labels that are placed by a script have found their places by then. */
const SETTLING_MS = 300;

const untilLaidOut = (page: Page): Promise<unknown> =>
  page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  });

async function lastingFaults(page: Page, inspect: Inspect): Promise<string[]> {
  await untilLaidOut(page);
  if ((await inspect(page)).length === 0) return [];
  await page.waitForTimeout(SETTLING_MS);
  return inspect(page);
}

async function sweep(browser: Browser, gallery: string, request: Request): Promise<void> {
  const { language, sizes, words } = request;
  const inspect = await createInspector();
  const page = await browser.newPage({ viewport: sizes[0], reducedMotion: 'reduce' });
  const stories = await openStories(page, gallery, { language, words, withAxe: false });

  await reportFaults(stories, async (story) => {
    if (sizes[0]) await page.setViewportSize(sizes[0]);
    const faults = [...(await playStory(page, story)).failures];
    for (const size of sizes) {
      await page.setViewportSize(size);
      const found = await lastingFaults(page, inspect);
      if (found.length === 0) continue;
      const name = `${size.width}x${size.height}`;
      faults.push(...found.map((fault) => `${name}: ${fault}`));
      await page.screenshot({ path: `screenshots/layout/${story}-${language}-${name}.png` });
    }
    return faults;
  });
}

await runCommand({
  usage: USAGE,
  readRequest: () => readRequest(process.argv.slice(2)),
  run: (request) => withGallery((url) => withBrowser((browser) => sweep(browser, url, request))),
});
