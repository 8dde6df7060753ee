import { busyKingdom } from '../src/game/scenarios/busyKingdom';
import { reachCrowd } from '../src/game/scenarios/cards';
import { createSandbox } from '../src/game/sandbox';
import { createInspector } from '../src/tools/layout/inspector';
import { untilPainted } from './support/canvas';
import { startFrom } from './support/save';
import { button, expect, test } from './support/test';

const SMALLEST = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
];

const LARGER = [
  { width: 768, height: 1024 },
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
];

test.use({ locale: 'ru-RU', reducedMotion: 'reduce' });

let inspect;
test.beforeAll(async () => void (inspect = await createInspector()));

async function expectClearAt(page, sizes) {
  for (const size of sizes) {
    await page.setViewportSize(size);
    await expect.poll(() => inspect(page), { message: `${size.width} px` }).toEqual([]);
  }
}

test('the inspector finds each kind of fault, and lets scrolled text pass', async ({ page }) => {
  await page.setContent(`<!doctype html>
    <style>body > * { position: absolute; margin: 0; white-space: nowrap }</style>
    <p style="top: 0; width: 20px; overflow: hidden">Too long</p>
    <p style="top: 40px; width: 20px; overflow: auto">Scrolls</p>
    <p style="top: 80px">Hidden</p>
    <b style="top: 80px; background: red; pointer-events: none">Lid</b>
    <p style="top: 120px">One</p>
    <p style="top: 120px">Two</p>
    <hr style="top: 200vh">`);
  expect(await inspect(page)).toEqual([
    '“Too long” is cut off by p “Too long”',
    '“Hidden” lies under b “Lid”',
    '“One” runs into “Two”',
    'the page scrolls',
  ]);
});

test('nothing is cut off or covered on any screen of a busy kingdom', async ({ page }) => {
  const sandbox = createSandbox();
  busyKingdom(sandbox);
  await startFrom(page, sandbox);
  for (const route of ['', 'mine', 'world', 'cards', 'fishing']) {
    await test.step(route || 'town', async () => {
      await page.goto(`#/${route}`);
      await page.reload();
      await untilPainted(page);
      await expectClearAt(page, SMALLEST);
    });
  }
});

test('a forecast for five enemies keeps to its line on a tablet and a desktop', async ({
  page,
}) => {
  const sandbox = createSandbox();
  reachCrowd(sandbox, 5);
  await startFrom(page, sandbox);
  await page.goto('#/cards');
  await untilPainted(page);
  await page.keyboard.press('Tab');
  await button(page, /Урон \d+ всем/).focus();
  await expect(page.locator('[data-forecast]').nth(4)).toBeVisible();
  await expectClearAt(page, LARGER);
});

test('a toast keeps clear of a tall popup, and a press on it leaves the popup open', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto('#/settings');
  await page.getByRole('tab', { name: 'Сохранение' }).click();
  await untilPainted(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, 'Скопировать код').click();
  const toast = page.locator('[data-toast]');
  await expect(toast).toBeVisible();
  await expectClearAt(page, SMALLEST);

  await toast.click();
  await expect(toast).toBeHidden();
  await expect(page.getByRole('dialog', { name: 'Настройки' })).toBeVisible();
});
