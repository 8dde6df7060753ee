import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import {
  flickThenTap,
  restingPoint,
  untilPainted,
  untilSettled,
  watchFrames,
} from './support/canvas';
import { savedText, startFromText } from './support/save';
import { expect, SCREENS, test } from './support/test';

test.use({ ...SCREENS.phone, reducedMotion: 'reduce' });

const button = (page, name) => page.getByRole('button', { name });

async function download(page) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the save').click(),
  ]);
  return readFile(await file.path(), 'utf8');
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
}

test('routes keep one canvas, and follow Back and reload', async ({ page }) => {
  await page.goto('#/nowhere');
  await untilPainted(page);
  await expect(page).toHaveURL(/#\/$/);
  await expectAccessible(page);
  const canvas = await page.locator('canvas').elementHandle();

  await page.getByRole('link', { name: /Mine/ }).click();
  await expect(button(page, /^Depth/)).toBeVisible();
  await untilPainted(page);
  expect(await canvas.evaluate((element) => element.isConnected)).toBe(true);
  await expectAccessible(page);

  await page.goBack();
  await button(page, 'Settings').click();
  await page.reload();
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
  await button(page, 'Close').click();
  await expect(page).toHaveURL(/#\/$/);
});

test('a tap straight after a flick of the picture is not lost', async ({ page }) => {
  await page.goto('#/mine');
  await untilSettled(page);
  const help = await restingPoint(button(page, 'How to play'));
  await flickThenTap(page, { x: 200, y: 550 }, { x: 200, y: 350 }, help);
  await expect(page.getByRole('dialog', { name: 'How to play' })).toBeVisible();
});

test('the address picks the language until the player does', async ({ page }) => {
  await page.goto('?lang=ru#/settings');
  await expect(page).toHaveTitle('Тридевятое');
  await page.getByRole('radio', { name: 'English' }).click();
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  expect(JSON.parse(await download(page)).sections.settings.data.language).toBe('en');
  await expect(button(page, 'Developer panel')).toBeHidden();
});

test('the developer panel moves the whole game on', async ({ page }) => {
  await page.goto('?dev#/mine');
  await expect(button(page, /season ends in\s*(14\sd\s00|13\sd\s23)\sh/)).toBeVisible();
  await button(page, 'Developer panel').click();
  await button(page, '+10 hours').click();
  await button(page, '+1 hour').click();
  await button(page, 'Close').click();
  await button(page, 'Onward').click();
  await expect(button(page, /season ends in\s*13\sd\s12\sh/)).toBeVisible();
});

test('a damaged save outlives a visit, and can be downloaded', async ({ page }) => {
  const damaged = '{"format":1,"savedAt":1,"sections":{"mine":{"vers';
  await startFromText(page, damaged);
  await page.goto('#/mine');
  await expect(page.getByRole('heading', { name: 'The save is damaged' })).toBeVisible();
  await page.reload();
  expect(await download(page)).toBe(damaged);
  expect(await savedText(page)).toBe(damaged);
});

test('at rest with reduced motion nothing is drawn, and a lost context comes back', async ({
  page,
}) => {
  const takeFrames = await watchFrames(page);
  await page.goto('#/mine');
  await untilSettled(page);
  await expect.poll(takeFrames, { intervals: [1000] }).toEqual([]);
  const canvas = page.locator('canvas');
  const picture = () => page.screenshot({ clip: { x: 20, y: 300, width: 350, height: 250 } });
  const before = await picture();

  const loser = await canvas.evaluateHandle((element) =>
    element.getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await loser.evaluate((extension) => extension.loseContext());
  await expect(page.getByText('Turning the page')).toBeVisible();
  await takeFrames();
  await loser.evaluate((extension) => extension.restoreContext());
  await expect.poll(takeFrames).not.toEqual([]);
  await expect.poll(async () => before.equals(await picture())).toBe(true);
});

test('without WebGL the page explains itself', async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto('');
  await expect(page.getByText('The pictures need WebGL 2')).toBeVisible();
  await expect(page.getByRole('link', { name: /Mine/ })).toBeVisible();
});

test.describe('a screen that fails to load', () => {
  test.use({ expectedComplaint: /Failed to (load|fetch)/ });

  test('offers the save and a way back to the town', async ({ page }) => {
    await page.route(/MineScene-.*\.js/, (route) => route.abort());
    await page.goto('#/mine');
    await expect(page.getByRole('heading', { name: 'The tale stumbled' })).toBeVisible();
    expect(JSON.parse(await download(page)).sections.mine.data.season.number).toBe(1);
    await button(page, 'To the town').click();
    await untilPainted(page);
  });
});
