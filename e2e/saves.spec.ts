import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { SAVE_KEY } from '../src/core/save/saveFile';
import { MINUTE } from '../src/core/time/units';
import { createSandbox } from '../src/game/sandbox';
import { pastTheLesson } from '../src/game/scenarios/fishing';
import { savedSection, savedText, startFrom, withoutPictures } from './support/save';
import { expect, SCREENS, test } from './support/test';

test.use({
  ...SCREENS.phone,
  reducedMotion: 'reduce',
  permissions: ['clipboard-read', 'clipboard-write'],
});
test.beforeEach(({ context }) => withoutPictures(context));

const button = (page, name) => page.getByRole('button', { name, exact: true });
const openTab = (page, name) => page.getByRole('tab', { name, exact: true }).click();
const vibration = (page) => page.getByRole('switch', { name: /Vibration/ });
const seedOf = async (page) => (await savedSection(page, 'game')).seed;

async function downloadBy(control) {
  const [file] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return readFile(await file.path(), 'utf8');
}

async function pressAndReopen(page, name) {
  await Promise.all([page.waitForEvent('load'), button(page, name).last().click()]);
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
}

test('a game is exported, reset, and imported from its code and its file', async ({ page }) => {
  const seed = '<img src=x onerror=alert(1)>';
  const angler = createSandbox({ seed });
  pastTheLesson(angler);
  await startFrom(page, angler);
  await page.goto('#/settings');
  await openTab(page, 'Save');
  const file = await downloadBy(button(page, 'Download the save'));
  await button(page, 'Copy as a code').click();
  await expect(page.getByText('The code is copied')).toBeVisible();
  const code = await page.evaluate(() => navigator.clipboard.readText());

  await button(page, 'Everything').click();
  await pressAndReopen(page, 'Start over');
  expect((await savedSection(page, 'fishing')).diary).toEqual({});

  await openTab(page, 'Save');
  const choose = (buffer) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'save', mimeType: 'text/plain', buffer });
  const fresh = await savedText(page);
  await choose(await page.screenshot({ clip: { x: 0, y: 0, width: 8, height: 8 } }));
  await expect(page.getByText('That is a picture, not a save.')).toBeVisible();
  await choose(Buffer.from(`\ufeff${file}`, 'utf16le'));
  await expect(page.getByRole('row', { name: 'Kinds of fish 0 1' })).toBeVisible();
  const { violations } = await new AxeBuilder({ page }).include('[role=dialog]').analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
  await button(page, 'Cancel').click();
  expect(await savedText(page)).toBe(fresh);

  await page.getByLabel('Paste a code').fill(`Here you are: “${code}”`);
  await button(page, 'Import').click();
  await pressAndReopen(page, 'Replace');
  await expect(page.getByText('The save is imported')).toBeVisible();
  expect(await seedOf(page)).toBe(seed);
  expect(await savedSection(page, 'fishing')).toEqual(JSON.parse(file).sections.fishing.data);
});

test('a save that is damaged gives way to the newest backup, and is kept', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.wasAskedToPersist = true);
  });
  const wasAskedToPersist = () => page.evaluate(() => window.wasAskedToPersist);
  await page.goto('?seed=kept#/settings');
  await page.getByRole('radio', { name: 'English' }).click();
  expect(await wasAskedToPersist()).toBeUndefined();
  await page.clock.setSystemTime(Date.now() + 6 * MINUTE);
  await vibration(page).click();
  await expect.poll(wasAskedToPersist).toBe(true);

  const damaged = (await savedText(page)).slice(0, 900);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, damaged]);
  await page.goto('?seed=other#/settings');
  await pressAndReopen(page, 'Restore the backup');
  await expect(vibration(page)).not.toBeChecked();
  expect(await seedOf(page)).toBe('kept');

  await openTab(page, 'Backups');
  const setAside = page.getByRole('listitem').filter({ hasText: 'A damaged save' });
  expect(await downloadBy(setAside.getByRole('button'))).toBe(damaged);
});

test('a full storage shows a notice until a retry works, and play goes on', async ({ page }) => {
  await page.addInitScript(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem('ballast', (localStorage.getItem('ballast') ?? '') + 'x'.repeat(size));
      } catch {}
    }
  });
  await page.goto('#/settings');
  await vibration(page).click();
  await button(page.getByRole('dialog'), 'Close').click();
  const notice = page.getByText('The game is not being saved');
  await expect(notice).toBeVisible();
  expect(await savedText(page)).toBeNull();
  const rescued = JSON.parse(await downloadBy(button(page, 'Download the save')));
  expect(rescued.sections.settings.data.vibration).toBe(false);

  await page.evaluate(() => localStorage.removeItem('ballast'));
  await expect(notice).toBeHidden();
  expect((await savedSection(page, 'settings')).vibration).toBe(false);
});

test('where storage is blocked the game plays, and says that it is not saved', async ({ page }) => {
  await page.addInitScript(() => {
    const denial = new DOMException('Access is denied', 'SecurityError');
    navigator.locks.request = navigator.locks.query = () => Promise.reject(denial);
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw denial;
      },
    });
  });
  await page.goto('');
  await expect(page.getByText('The game is not being saved')).toBeVisible();
  await expect(page.getByRole('link', { name: /Mine/ })).toBeVisible();
});

for (const way of ['Web Locks', 'no Web Locks']) {
  test(`with ${way}, a second tab takes over, and the older loses it nothing`, async ({
    page,
    context,
  }) => {
    if (way === 'no Web Locks') await context.addInitScript(() => delete Navigator.prototype.locks);
    await page.goto('#/settings');
    await expect(vibration(page)).toBeChecked();
    await page.waitForLoadState('networkidle');
    const newer = await context.newPage();
    await newer.goto('#/settings');
    await expect(newer.getByRole('heading', { name: 'Open elsewhere' })).toBeVisible();
    // The Russian texts never come, and the player changes his mind while waiting for them.
    await page.route('**/ru-*.js', () => undefined);
    await page.getByRole('radio', { name: 'Русский' }).click();
    await page.getByRole('radio', { name: 'English' }).click();

    await pressAndReopen(newer, 'Play here');
    await expect(button(page, 'Play here')).toBeVisible();
    await vibration(newer).click();
    const progress = await savedText(newer);
    expect(JSON.parse(progress).sections.settings.data).toMatchObject({
      language: 'en',
      vibration: false,
    });
    await page.goto('about:blank');
    expect(await savedText(newer)).toBe(progress);
  });
}
