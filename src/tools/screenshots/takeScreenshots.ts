import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { openScene, playScene, SCENE_CONTEXT } from '../browser/openScene';
import { SCENES } from '../browser/scenes';
import type { Request } from './request';
import { VIEWPORTS } from './viewports';

const FOLDER = 'screenshots';
const PATIENCE_MS = 120_000;
const MOST_TRIES = 10;

/** A PNG's header gives the bits of a channel, and then the kind of colour; 2 is RGB, no alpha. */
const is24Bit = (png: Buffer): boolean => png[24] === 8 && png[25] === 2;

/** Popups, texts and fonts arrive after the picture, so this waits until nothing changes. */
async function restingPicture(page: Page): Promise<Buffer> {
  await page.waitForLoadState('networkidle');
  let before = await page.screenshot();
  for (let tries = 1; tries < MOST_TRIES; tries++) {
    const picture = await page.screenshot();
    if (picture.equals(before)) return picture;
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
      const picture = await restingPicture(await openScene(context, site, scene, language));
      if (!is24Bit(picture)) throw new Error('This Chromium did not give a 24-bit PNG.');
      await writeFile(path, picture);
      await context.close();
    }
  }
}
