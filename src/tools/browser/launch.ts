import { existsSync } from 'node:fs';
import { type Browser, chromium, type LaunchOptions } from '@playwright/test';
import { findChromium } from './findChromium';

export function installedChromium(): string | undefined {
  const downloaded = chromium.executablePath();
  return findChromium(process.env) ?? (existsSync(downloaded) ? downloaded : undefined);
}

/** WebGL in software, so that pictures and figures don't depend on a graphics card. */
export const launchOptions = (): LaunchOptions => ({
  executablePath: findChromium(process.env),
  // An emulated graphics card paints the page five times slower than the processor does.
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-rasterization'],
});

export async function withBrowser<Value>(
  work: (browser: Browser) => Promise<Value>,
): Promise<Value> {
  const browser = await chromium.launch(launchOptions());
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}
