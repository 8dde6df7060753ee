import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser, BrowserContext, Page } from '@playwright/test';
import { openScene, playScene, SCENE_CONTEXT } from '../browser/openScene';
import { SCENES } from '../browser/scenes';
import type { Request } from './request';
import { VIEWPORTS } from './viewports';

const FOLDER = 'screenshots';
const PATIENCE_MS = 120_000;
/** Longer than the 300 ms for which React holds back a part whose script has just come. */
const QUIET_MS = 400;

/** A PNG's header gives the bits of a channel, and then the kind of colour; 2 is RGB, no alpha. */
const is24Bit = (png: Buffer): boolean => png[24] === 8 && png[25] === 2;

/** The result tells whether the network has been in use since it was last asked. */
function watchTraffic(context: BrowserContext): () => boolean {
  let [started, ended, seen] = [0, 0, 0];
  context.on('request', () => started++);
  context.on('requestfinished', () => ended++);
  context.on('requestfailed', () => ended++);
  return () => {
    const wasBusy = started > seen;
    seen = ended;
    return wasBusy;
  };
}

/** Popups, texts and fonts arrive after the picture, so this waits until nothing changes. */
async function restingPicture(page: Page, wasBusy: () => boolean): Promise<Buffer> {
  const deadline = performance.now() + PATIENCE_MS;
  let before: Buffer | undefined;
  while (performance.now() < deadline) {
    // The page's own timer, so that a slow machine waits longer.
    await page.evaluate((ms) => new Promise((resolve) => setTimeout(resolve, ms)), QUIET_MS);
    const picture = wasBusy() ? undefined : await page.screenshot();
    if (picture && before?.equals(picture)) return picture;
    before = picture;
  }
  throw new Error('The picture never came to rest.');
}

export async function takeScreenshots(
  browser: Browser,
  site: string,
  { scenes, viewports, languages }: Request,
): Promise<void> {
  await mkdir(FOLDER, { recursive: true });
  const kinds = viewports.flatMap((viewport) =>
    languages.map((language) => ({ viewport, language })),
  );

  for (const name of scenes) {
    const scene = playScene(SCENES[name]);
    for (const { viewport, language } of kinds) {
      const path = join(FOLDER, `${name}.${viewport}.${language}.png`);
      console.log(path);
      const context = await browser.newContext({
        ...SCENE_CONTEXT,
        ...VIEWPORTS[viewport],
        reducedMotion: 'reduce',
      });
      context.setDefaultTimeout(PATIENCE_MS);
      const wasBusy = watchTraffic(context);
      const page = await openScene(context, site, scene, language);
      const picture = await restingPicture(page, wasBusy);
      if (!is24Bit(picture)) throw new Error('This Chromium did not give a 24-bit PNG.');
      await writeFile(path, picture);
      await context.close();
    }
  }
}
