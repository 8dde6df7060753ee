import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { sum } from '../../core/collections';

export const SCRIPT_BUDGETS_KB = { shell: 160, town: 420, screen: 500 } as const;

async function gzipKilobytes(page: Page, addresses: readonly string[]): Promise<number> {
  const scripts = [...new Set(addresses)].filter((address) => address.endsWith('.js'));
  if (scripts.length === 0) throw new Error('No script was seen, so there is nothing to weigh.');
  const sizes = scripts.map(
    async (address) => gzipSync(await (await page.request.get(address)).body()).length,
  );
  return sum(await Promise.all(sizes)) / 1000;
}

/** Holds back every script but the page's own, and proves that a link works without. */
export async function shellKilobytes(page: Page, site: string): Promise<number> {
  const markup = await (await page.request.get(site)).text();
  const named = [...markup.matchAll(/<script [^>]*src="([^"]+)"/g)].map(
    ([, path = '']) => new URL(path, site).href,
  );
  await page.route('**/*.js', (route) => named.includes(route.request().url()) && route.continue());
  await page.goto(site, { waitUntil: 'commit' });
  await page.locator('a[href="#/mine"]').click();
  await page.locator('a[href="#/mine"][aria-current=page]').waitFor();
  return gzipKilobytes(page, named);
}

/** Opens an address cold, and weighs every script that was asked for before the first picture. */
export async function paintedKilobytes(page: Page, address: string): Promise<number> {
  await page.goto(address, { waitUntil: 'commit' });
  const asked = await page.evaluate(
    () =>
      new Promise<string[]>((resolve) => {
        new MutationObserver(() => {
          if (document.querySelector('[data-status=ready] canvas'))
            resolve(performance.getEntriesByType('resource').map(({ name }) => name));
        }).observe(document, { attributes: true, childList: true, subtree: true });
      }),
  );
  return gzipKilobytes(page, asked);
}
