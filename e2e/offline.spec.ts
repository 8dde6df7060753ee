import { visit } from '../src/tools/release/smoke';
import { openHost } from './support/host';
import { savedSection } from './support/save';
import { button, expect, SCREENS, test as base } from './support/test';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  host: async ({}, provide) => {
    const host = await openHost();
    await provide(host);
    await host.remove();
  },
  baseURL: ({ host }, provide) => provide(host.url),
});

test.use({ ...SCREENS.phone, reducedMotion: 'reduce', serviceWorkers: 'allow' });

const firstScript = (page) => page.locator('script[src]').getAttribute('src');
const storedVersions = (page) => page.evaluate(async () => (await caches.keys()).length);

async function openAndStore(page, address) {
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
}

test('after one visit to a sub-path, the game can be installed, and plays offline', async ({
  page,
  context,
  host,
}) => {
  await openAndStore(page, './');
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  // Every test's browser profile is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { manifest } = await browser.send('Page.getAppManifest');
  expect([manifest.startUrl, manifest.scope]).toEqual([host.url, host.url]);
  for (const { url } of manifest.icons) await expect(await page.request.get(url)).toBeOK();
  await expect(button(page, 'Update')).toBeHidden();

  await host.stop();
  await browser.send('Network.clearBrowserCache');
  await context.setOffline(true);
  await page.goto('./?lang=ru#/cards');
  await expect(page).toHaveTitle('Тридевятое');
  await visit(page, 'mine', /^Глина/);
});

test('an update is offered, the old tab plays on, and accepting keeps the game', async ({
  page,
  context,
  host,
}) => {
  await openAndStore(page, './#/mine');
  const oldScript = await firstScript(page);
  await host.publishNewVersion();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('A new version is ready')).toBeVisible({ timeout: 90_000 });

  await test.step('a screen that the host no longer has still opens', async () => {
    expect((await page.request.get(oldScript)).status()).toBe(404);
    await page.evaluate(() => location.assign('#/cards'));
    await button(page, 'Set out').click();
    await expect(button(page, /^First fight/)).toBeAttached();
    expect(await storedVersions(page)).toBe(2);
  });

  await test.step('the new version opens the same game, offline too', async () => {
    const { run } = await savedSection(page, 'cards');
    await host.stop();
    await context.setOffline(true);
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    await expect(button(page, /^First fight/)).toBeAttached();
    expect(await firstScript(page)).not.toBe(oldScript);
    expect((await savedSection(page, 'cards')).run).toEqual(run);
    await expect.poll(() => storedVersions(page)).toBe(1);
    await expect(button(page, 'Update')).toBeHidden();
  });
});
