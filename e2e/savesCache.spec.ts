import config from './playwright.config';
import { withoutPictures } from './support/save';
import { expect, SCREENS, test } from './support/test';

test.use({
  ...SCREENS.phone,
  reducedMotion: 'reduce',
  launchOptions: {
    ...config.use.launchOptions,
    // Playwright turns the cache off, and the headless shell has none unless it is asked.
    args: [...config.use.launchOptions.args, '--enable-bfcache'],
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  },
});

const vibration = (page) => page.getByRole('switch', { name: /Vibration/ });

test('a page back from the back-forward cache reads the save again', async ({ page, context }) => {
  await withoutPictures(context);
  await page.addInitScript(() =>
    addEventListener('pageshow', ({ persisted }) => persisted && (sessionStorage.wasCached = true)),
  );
  await page.goto('#/settings');
  await expect(vibration(page)).toBeChecked();
  await page.waitForLoadState('networkidle');
  await page.goto('data:text/html,Elsewhere');

  const other = await context.newPage();
  await other.goto('#/settings');
  await vibration(other).click();
  await other.close();

  await Promise.all([
    page.waitForEvent('load'),
    page.evaluate(() => void setTimeout(() => history.back(), 100)),
  ]);
  await expect(vibration(page)).not.toBeChecked();
  expect(await page.evaluate(() => sessionStorage.wasCached)).toBe('true');
});
