import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from '@playwright/test';
import { serve } from '../serve/server';
import { unpackPage } from './archive';
import { playSmoke } from './smoke';

async function play(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage({
    locale: 'en',
    reducedMotion: 'reduce',
    viewport: { width: 390, height: 844 },
  });
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  page.setDefaultTimeout(90_000);
  await page.goto(url);
  await playSmoke(page);
  await page.close();
  if (errors[0]) throw errors[0];
}

export const playSingleFile = (browser: Browser, path: string): Promise<void> =>
  play(browser, pathToFileURL(path).href);

/** Plays the page that comes out of the archive, from a host that has no SDK. */
export async function playArchive(browser: Browser, path: string): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'thrice-nine-'));
  await writeFile(join(folder, 'index.html'), unpackPage(await readFile(path)));
  const { url, close } = await serve(folder, { host: 'localhost', port: 0 });
  try {
    await play(browser, url);
  } finally {
    await close();
    await rm(folder, { recursive: true });
  }
}
